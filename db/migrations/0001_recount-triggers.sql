-- Insights counts entrants in blocks of 500. A move sets none of these columns, and so asks for nothing.
CREATE FUNCTION ask_for_recount() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO recounts (campaign_id, round, block) VALUES (NEW.campaign_id, NEW.round, NEW.entrant_id / 500);
	RETURN NULL;
END
$$;--> statement-breakpoint
CREATE TRIGGER recount AFTER INSERT OR UPDATE OF status, result ON attempts FOR EACH ROW EXECUTE FUNCTION ask_for_recount();--> statement-breakpoint
CREATE TRIGGER recount AFTER INSERT OR UPDATE OF status ON awards FOR EACH ROW EXECUTE FUNCTION ask_for_recount();
