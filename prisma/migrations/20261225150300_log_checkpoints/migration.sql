-- AlterTable
ALTER TABLE "LogEntry" ADD COLUMN "checkpoint" JSONB;
