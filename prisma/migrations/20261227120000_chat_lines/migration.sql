-- CreateTable
CREATE TABLE "ChatLine" (
    "id" SERIAL NOT NULL,
    "gameId" INTEGER NOT NULL,
    "chat" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seat" INTEGER,
    "text" TEXT NOT NULL,
    "messageId" TEXT,

    CONSTRAINT "ChatLine_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ChatLine_gameId_messageId_key" ON "ChatLine"("gameId", "messageId");

-- AddForeignKey
ALTER TABLE "ChatLine" ADD CONSTRAINT "ChatLine_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
