import { SPEED } from "./clock.js";
import { RESOLUTION_NOTICE } from "./inside/orders.js";

/** These do nothing until a fault calls on them. */
export const FAULT_SQL = `
CREATE FUNCTION chaos.announce_resolution() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  RAISE NOTICE '${RESOLUTION_NOTICE}';
  RETURN NEW;
END $$;
CREATE TRIGGER a_notice AFTER INSERT ON "LogEntry" FOR EACH ROW
  WHEN (NEW."stateBefore" IS NOT NULL) EXECUTE FUNCTION chaos.announce_resolution();

CREATE TABLE chaos.refused AS SELECT NULL::text AS writes;
CREATE FUNCTION chaos.refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  IF (SELECT writes FROM chaos.refused) = TG_ARGV[0] THEN
    RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
  END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER a_refused_move BEFORE INSERT ON "LogEntry" FOR EACH ROW
  WHEN (NEW.input ? 'by') EXECUTE FUNCTION chaos.refuse('moves');
DO $$ DECLARE name text; BEGIN
  FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
    EXECUTE format('CREATE TRIGGER a_refused BEFORE INSERT OR UPDATE OR DELETE ON %I
      FOR EACH STATEMENT EXECUTE FUNCTION chaos.refuse(''all'')', name);
  END LOOP;
END $$;`;

/** A server keeps real time, so a lease that it times is shortened like the bot's own waits. */
export const SERVER_SQL = `
CREATE FUNCTION chaos.hurry_lease() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  NEW.until = now() + (NEW.until - now()) / ${SPEED};
  RETURN NEW;
END $$;
CREATE TRIGGER a_hurry_new BEFORE INSERT ON "LaneLease" FOR EACH ROW EXECUTE FUNCTION chaos.hurry_lease();
-- A claim that takes over a row brings a time that has been through the trigger above.
CREATE TRIGGER a_hurry_renewed BEFORE UPDATE ON "LaneLease" FOR EACH ROW
  WHEN (NEW.until > now() + interval '10 seconds') EXECUTE FUNCTION chaos.hurry_lease();`;
