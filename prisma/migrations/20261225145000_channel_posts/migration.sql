-- CreateTable
CREATE TABLE "ChannelPost" (
    "messageId" TEXT NOT NULL,
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "phase" TEXT NOT NULL,
    "text" TEXT,
    "editedAt" TIMESTAMPTZ(3),
    "deleted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ChannelPost_pkey" PRIMARY KEY ("messageId")
);

-- CreateIndex
CREATE INDEX "ChannelPost_gameId_idx" ON "ChannelPost"("gameId");

-- AddForeignKey
ALTER TABLE "ChannelPost" ADD CONSTRAINT "ChannelPost_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

