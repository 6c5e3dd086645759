-- CreateTable
CREATE TABLE "FailedMove" (
    "id" SERIAL NOT NULL,
    "gameId" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "person" INTEGER NOT NULL,
    "blameless" BOOLEAN NOT NULL,

    CONSTRAINT "FailedMove_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "FailedMove_gameId_idx" ON "FailedMove"("gameId");

-- AddForeignKey
ALTER TABLE "FailedMove" ADD CONSTRAINT "FailedMove_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
