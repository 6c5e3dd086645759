-- AlterTable
ALTER TABLE "Heartbeat" ADD COLUMN     "busySince" TIMESTAMPTZ(3),
ADD COLUMN     "shardCount" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Outage" ADD COLUMN     "shardCount" INTEGER NOT NULL DEFAULT 1;

