-- CreateTable
CREATE TABLE "PastResult" (
    "gameId" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "userIds" TEXT[],
    "result" JSONB NOT NULL,

    CONSTRAINT "PastResult_pkey" PRIMARY KEY ("gameId")
);

-- CreateIndex
CREATE INDEX "PastResult_guildId_idx" ON "PastResult"("guildId");
