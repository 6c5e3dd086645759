-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('lobby', 'starting', 'running', 'ended', 'cancelled');

-- CreateEnum
CREATE TYPE "OutboxStatus" AS ENUM ('pending', 'sent', 'refused');

-- CreateTable
CREATE TABLE "Theme" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "checksum" TEXT NOT NULL,
    "definition" JSONB NOT NULL,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Theme_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RoleDefinition" (
    "themeId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "definition" JSONB NOT NULL,

    CONSTRAINT "RoleDefinition_pkey" PRIMARY KEY ("themeId","key")
);

-- CreateTable
CREATE TABLE "Server" (
    "guildId" TEXT NOT NULL,
    "hostRoleId" TEXT,

    CONSTRAINT "Server_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "SavedSetup" (
    "guildId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "themeKey" TEXT NOT NULL,
    "setup" JSONB NOT NULL,

    CONSTRAINT "SavedSetup_pkey" PRIMARY KEY ("guildId","key")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "status" "GameStatus" NOT NULL,
    "themeId" INTEGER NOT NULL,
    "userIds" TEXT[],
    "details" JSONB NOT NULL,
    "state" JSONB,
    "wakeAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LogEntry" (
    "gameId" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actorId" TEXT,
    "rulesVersion" INTEGER NOT NULL,
    "input" JSONB NOT NULL,
    "events" JSONB NOT NULL,
    "stateBefore" JSONB,

    CONSTRAINT "LogEntry_pkey" PRIMARY KEY ("gameId","sequence")
);

-- CreateTable
CREATE TABLE "Outbox" (
    "id" BIGSERIAL NOT NULL,
    "gameId" INTEGER NOT NULL,
    "lane" TEXT NOT NULL,
    "task" JSONB NOT NULL,
    "priority" INTEGER NOT NULL,
    "status" "OutboxStatus" NOT NULL DEFAULT 'pending',
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "firstTriedAt" TIMESTAMPTZ(3),
    "messageId" TEXT,

    CONSTRAINT "Outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LaneLease" (
    "lane" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LaneLease_pkey" PRIMARY KEY ("lane")
);

-- CreateTable
CREATE TABLE "Fixture" (
    "gameId" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "discordId" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "Fixture_pkey" PRIMARY KEY ("gameId","key")
);

-- CreateTable
CREATE TABLE "Inbox" (
    "userId" TEXT NOT NULL,
    "channelId" TEXT,
    "open" BOOLEAN NOT NULL,

    CONSTRAINT "Inbox_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "shard" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("shard")
);

-- CreateTable
CREATE TABLE "Outage" (
    "id" SERIAL NOT NULL,
    "shard" INTEGER NOT NULL,
    "from" TIMESTAMPTZ(3) NOT NULL,
    "to" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Outage_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Theme_guildId_key_version_key" ON "Theme"("guildId", "key", "version");

-- CreateIndex
CREATE UNIQUE INDEX "Game_liveChannelId_key" ON "Game"("liveChannelId");

-- CreateIndex
CREATE INDEX "Game_wakeAt_idx" ON "Game"("wakeAt");

-- CreateIndex
CREATE INDEX "Game_guildId_status_idx" ON "Game"("guildId", "status");

-- CreateIndex
CREATE INDEX "Game_userIds_idx" ON "Game" USING GIN ("userIds");

-- CreateIndex
CREATE INDEX "Outbox_status_dueAt_idx" ON "Outbox"("status", "dueAt");

-- CreateIndex
CREATE INDEX "Outbox_lane_status_id_idx" ON "Outbox"("lane", "status", "id");

-- CreateIndex
CREATE INDEX "Outbox_gameId_idx" ON "Outbox"("gameId");

-- CreateIndex
CREATE INDEX "Fixture_discordId_idx" ON "Fixture"("discordId");

-- CreateIndex
CREATE INDEX "Outage_to_idx" ON "Outage"("to");

-- AddForeignKey
ALTER TABLE "RoleDefinition" ADD CONSTRAINT "RoleDefinition_themeId_fkey" FOREIGN KEY ("themeId") REFERENCES "Theme"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_themeId_fkey" FOREIGN KEY ("themeId") REFERENCES "Theme"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LogEntry" ADD CONSTRAINT "LogEntry_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Outbox" ADD CONSTRAINT "Outbox_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fixture" ADD CONSTRAINT "Fixture_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

