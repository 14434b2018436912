package mona

import (
	"vivarium/agents/mona/places"
	"vivarium/agents/schema"
)

func storeState(from state) storedState {
	return storedState{
		Shape: from.Shape, Params: storeParams(from.Params), Stream: from.Stream, Frozen: from.Frozen, Tick: from.Tick,
		Network: storeNetwork(from.Network), Contexts: schema.Convert(from.Contexts, storeContext),
		History: schema.Convert(from.History, storeStep), Ignored: from.Ignored,
		Atlas: from.Atlas.Store(), Now: storePresent(from.Now), Priors: storePriors(from.Priors), Inquiry: storeAgenda(from.Inquiry),
		Clicks: storeClicks(from.Clicks), Plan: storePlan(from.Plan),
	}
}

func loadState(from storedState) state {
	return state{
		Shape: from.Shape, Params: loadParams(from.Params), Stream: from.Stream, Frozen: from.Frozen, Tick: from.Tick,
		Network: loadNetwork(from.Network), Contexts: schema.Convert(from.Contexts, loadContext),
		History: schema.Convert(from.History, loadStep), Ignored: from.Ignored,
		Now: loadPresent(from.Now), Priors: loadPriors(from.Priors), Inquiry: loadAgenda(from.Inquiry),
		Clicks: loadClicks(from.Clicks), Plan: loadPlan(from.Plan),
	}
}

func storeParams(from params) storedParams {
	return storedParams{
		MaxMediators: from.MaxMediators, MaxLevel: from.MaxLevel, History: from.History,
		Attenuation: from.Attenuation, Forgetting: from.Forgetting, Curiosity: from.Curiosity, Obedience: from.Obedience,
	}
}

func loadParams(from storedParams) params {
	return params{
		MaxMediators: from.MaxMediators, MaxLevel: from.MaxLevel, History: from.History,
		Attenuation: from.Attenuation, Forgetting: from.Forgetting, Curiosity: from.Curiosity, Obedience: from.Obedience,
	}
}

func storeNetwork(from network) storedNetwork {
	return storedNetwork{
		Receptors: schema.Convert(from.Receptors, storeReceptor),
		Mediators: schema.Convert(from.Mediators, storeMediator), Sites: schema.Convert(from.Sites, storeSite),
		FreeReceptors: from.FreeReceptors, FreeMediators: from.FreeMediators, LastID: from.LastID, Hand: from.Hand,
		Names: schema.Convert(from.Names, storeInnateName), Culls: schema.Convert(from.Culls, storeCull),
	}
}

func loadNetwork(from storedNetwork) network {
	return network{
		Receptors: schema.Convert(from.Receptors, loadReceptor),
		Mediators: schema.Convert(from.Mediators, loadMediator), Sites: schema.Convert(from.Sites, loadSite),
		FreeReceptors: from.FreeReceptors, FreeMediators: from.FreeMediators, LastID: from.LastID, Hand: from.Hand,
		Names: schema.Convert(from.Names, loadInnateName), Culls: schema.Convert(from.Culls, loadCull),
	}
}

func storeReceptor(from receptor) storedReceptor {
	return storedReceptor{
		ID: from.ID, Senses: from.Senses, Goal: from.Goal, Look: from.Look, Key: from.Key, WentOn: from.WentOn,
		Ended: from.Ended, Entry: from.Entry,
	}
}

func loadReceptor(from storedReceptor) receptor {
	return receptor{
		ID: from.ID, Senses: from.Senses, Goal: from.Goal, Look: from.Look, Key: from.Key, WentOn: from.WentOn,
		Ended: from.Ended, Entry: from.Entry,
	}
}

func storeMediator(from mediator) storedMediator {
	return storedMediator{
		ID: from.ID, Born: from.Born, Cause: storeCondition(from.Cause), Motor: from.Motor,
		Effect: storeEvent(from.Effect), Won: from.Won, FiredIn: from.FiredIn,
		FiredAt: from.FiredAt, Next: from.Next, Payoff: from.Payoff, Need: from.Need, Hurts: from.Hurts,
		Praise: from.Praise,
	}
}

func loadMediator(from storedMediator) mediator {
	return mediator{
		ID: from.ID, Born: from.Born, Cause: loadCondition(from.Cause), Motor: from.Motor,
		Effect: loadEvent(from.Effect), Won: from.Won, FiredIn: from.FiredIn,
		FiredAt: from.FiredAt, Next: from.Next, Payoff: from.Payoff, Need: from.Need, Hurts: from.Hurts,
		Praise: from.Praise,
	}
}

func storeCondition(from condition) storedCondition { return storedCondition(from) }

func loadCondition(from storedCondition) condition { return condition(from) }

func storeEvent(from event) storedEvent { return storedEvent(from) }

func loadEvent(from storedEvent) event { return event(from) }

func storeSite(from site) storedSite {
	return storedSite{
		First: from.First, Tries: from.Tries, TriedAt: from.TriedAt, Run: storeRun(from.Run), Surprise: from.Surprise,
		Surprised: from.Surprised, Queued: from.Queued, Former: from.Former, RetryIn: from.RetryIn,
		RetryAfter: from.RetryAfter, Praise: from.Praise,
	}
}

func loadSite(from storedSite) site {
	return site{
		First: from.First, Tries: from.Tries, TriedAt: from.TriedAt, Run: loadRun(from.Run), Surprise: from.Surprise,
		Surprised: from.Surprised, Queued: from.Queued, Former: from.Former, RetryIn: from.RetryIn,
		RetryAfter: from.RetryAfter, Praise: from.Praise,
	}
}

func storeRun(from run) storedRun {
	return storedRun{
		Effect: from.Effect, Length: from.Length, Idle: from.Idle, Lasts: from.Lasts, Sure: from.Sure, Needs: from.Needs,
		Retries: storeRetries(from.Retries),
	}
}

func loadRun(from storedRun) run {
	return run{
		Effect: from.Effect, Length: from.Length, Idle: from.Idle, Lasts: from.Lasts, Sure: from.Sure, Needs: from.Needs,
		Retries: loadRetries(from.Retries),
	}
}

func storeRetries(from retries) storedRetries { return storedRetries(from) }

func loadRetries(from storedRetries) retries { return retries(from) }

func storeInnateName(from innateName) storedInnateName { return storedInnateName(from) }

func loadInnateName(from storedInnateName) innateName { return innateName(from) }

func storeCull(from Cull) storedCull { return storedCull(from) }

func loadCull(from storedCull) Cull { return Cull(from) }

func storeContext(from context) storedContext {
	return storedContext{
		Condition: storeCondition(from.Condition), FiredAt: from.FiredAt,
	}
}

func loadContext(from storedContext) context {
	return context{
		Condition: loadCondition(from.Condition), FiredAt: from.FiredAt,
	}
}

func storeStep(from step) storedStep {
	return storedStep{
		Senses: from.Senses, At: from.At, Seemed: from.Seemed, Payoff: from.Payoff, Need: from.Need, First: from.First, Moved: from.Moved,
		Echo: from.Echo, Ends: from.Ends, Motor: from.Motor, Taught: from.Taught, Receptor: from.Receptor, Via: from.Via,
	}
}

func loadStep(from storedStep) step {
	return step{
		Senses: from.Senses, Fix: places.Fix{At: from.At, Seemed: from.Seemed}, Payoff: from.Payoff, Need: from.Need, First: from.First, Moved: from.Moved,
		Echo: from.Echo, Ends: from.Ends, Motor: from.Motor, Taught: from.Taught, Receptor: from.Receptor, Via: from.Via,
	}
}

func storePresent(from present) storedPresent { return storedPresent(from) }

func loadPresent(from storedPresent) present { return present(from) }

func storePriors(from priors) storedPriors {
	return storedPriors{
		Best: from.Best, Toll: from.Toll, Tolled: from.Tolled, Plenty: from.Plenty, Chancy: from.Chancy, EstimateAt: from.EstimateAt,
		Explained: from.Explained, Retries: storeRetries(from.Retries), Letdowns: from.Letdowns, Trust: from.Trust,
	}
}

func loadPriors(from storedPriors) priors {
	return priors{
		Best: from.Best, Toll: from.Toll, Tolled: from.Tolled, Plenty: from.Plenty, Chancy: from.Chancy, EstimateAt: from.EstimateAt,
		Explained: from.Explained, Retries: loadRetries(from.Retries), Letdowns: from.Letdowns, Trust: from.Trust,
	}
}

func storeAgenda(from agenda) storedAgenda {
	return storedAgenda{
		Puzzles: schema.Convert(from.Puzzles, storeDeed), Novel: from.Novel, Conflict: from.Conflict,
		AttendAt: from.AttendAt, LocateAt: from.LocateAt, Premises: from.Premises, Pause: from.Pause, Credit: from.Credit,
	}
}

func loadAgenda(from storedAgenda) agenda {
	return agenda{
		Puzzles: schema.Convert(from.Puzzles, loadDeed), Novel: from.Novel, Conflict: from.Conflict,
		AttendAt: from.AttendAt, LocateAt: from.LocateAt, Premises: from.Premises, Pause: from.Pause, Credit: from.Credit,
	}
}

func storeDeed(from deed) storedDeed { return storedDeed(from) }

func loadDeed(from storedDeed) deed { return deed(from) }

func storeClicks(from clicks) storedClicks {
	return storedClicks{
		Recent: [32]storedDeed(schema.Convert(from.Recent[:], storeDeed)),
		Praise: schema.Convert(from.Praise, storePraise), Count: from.Count, Heard: from.Heard, Mood: from.Mood, Praises: from.Praises,
		Errors: from.Errors, Guesses: from.Guesses, Credit: from.Credit,
	}
}

func loadClicks(from storedClicks) clicks {
	return clicks{
		Recent: [32]deed(schema.Convert(from.Recent[:], loadDeed)),
		Praise: schema.Convert(from.Praise, loadPraise), Count: from.Count, Heard: from.Heard, Mood: from.Mood, Praises: from.Praises,
		Errors: from.Errors, Guesses: from.Guesses, Credit: from.Credit,
	}
}

func storePraise(from praise) storedPraise { return storedPraise(from) }

func loadPraise(from storedPraise) praise { return praise(from) }

func storePlan(from plan) storedPlan {
	return storedPlan{
		Situations: schema.Convert(from.Situations, storeSituation), Motives: from.Motives, Expanded: from.Expanded,
		Outdated: from.Outdated, Drift: from.Drift, Until: from.Until, Bout: from.Bout, Credit: from.Credit,
		Choice: from.Choice,
	}
}

func loadPlan(from storedPlan) plan {
	return plan{
		Situations: schema.Convert(from.Situations, loadSituation), Motives: from.Motives, Expanded: from.Expanded,
		Outdated: from.Outdated, Drift: from.Drift, Until: from.Until, Bout: from.Bout, Credit: from.Credit,
		Choice: from.Choice,
	}
}

func storeSituation(from situation) storedSituation { return storedSituation(from) }

func loadSituation(from storedSituation) situation { return situation(from) }
