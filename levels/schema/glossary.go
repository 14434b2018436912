package schema

import "strings"

// Gloss is what a key means, beyond the type of its value.
type Gloss struct {
	Help string
	// Blank says what holds without the key, where that is not its default.
	Blank string
	Style Style
	// Uses is the names that it chooses among, and Gives those to which it adds one.
	Uses, Gives Names
	// Rival is a key of the same table that cannot be given with it.
	Rival string
	// Only is the one kind of world in which it does anything, if there is just one.
	Only string
}

// Style is a small language in which a key's value is written.
type Style uint8

// The styles.
const (
	Plain Style = iota
	// Prose is a line of plain words.
	Prose
	// Condition is cases, each of which joins names by "+".
	Condition
	Senses
	Schedule
	Measure
	Map
	// Changes is a table of the level's own keys.
	Changes
)

type role string

func (r role) child(key string) role {
	_, table, _ := strings.Cut(string(r), ".")
	return role(table + "." + key)
}

// glossOf lets a baseline and a group borrow the words for a claim's keys.
func glossOf(r role) Gloss {
	table, key, _ := strings.Cut(string(r), ".")
	gloss, listed := glossary[r]
	if !listed && (table == "against" || table == "groups") {
		gloss = glossary[role("claim."+key)]
		if table == "against" {
			gloss.Blank = "as the claim"
		}
	}
	return gloss
}

var glossary = map[role]Gloss{
	"level.version":    {Help: "The format's version"},
	"level.name":       {Help: "The title", Style: Prose},
	"level.about":      {Help: "A line for the picker", Style: Prose},
	"level.watch":      {Help: "What to watch for", Style: Prose},
	"level.try":        {Help: "What to try", Style: Prose},
	"level.group":      {Help: "Its shelf in the picker"},
	"level.order":      {Help: "Its place on that shelf"},
	"level.variant_of": {Help: "The built-in level under which the picker folds it, if it is built in too"},
	"level.paused":     {Help: "The window opens it paused"},
	"level.speed":      {Help: "Ticks a second when the window opens it", Blank: "the window's"},
	"level.world":      {Help: "The rules of the place"},
	"level.landmark":   {Help: "A source of odour"},
	"level.wall":       {Help: "A straight wall", Only: "plane"},
	"level.zone":       {Help: "A named part of the world, in which time can be measured"},
	"level.agent":      {Help: "A creature"},
	"level.phase":      {Help: "A stage of the experiment. They run in order"},
	"level.groups":     {Help: "An arm of the experiment, such as its control", Gives: Groups},
	"level.prompt":     {Help: "A step of a tutorial"},
	"level.claim":      {Help: "Something measurable that the level says of itself"},

	"world.kind":       {Help: "The kind of world", Uses: Worlds},
	"world.time_limit": {Help: "The most ticks in a trial", Blank: "by its size"},
	"world.map":        {Help: "The tiles, a symbol each", Style: Map},
	"world.maze":       {Help: "A maze that is drawn from a seed, in place of a map"},
	"world.legend":     {Help: "What a symbol of the map stands for"},
	"world.senses":     {Help: "What she can tell: which tile she is on, the walls beside her, or only the mark underfoot", Style: Senses},
	"world.range":      {Help: "How far away she senses a cat, a block or another creature"},
	"world.slip":       {Help: "The chance that any move goes another way"},
	"world.sideways":   {Help: "A slip goes only to her left or right"},
	"world.noise":      {Help: "The standard deviation of noise on an ASN's payoff"},
	"world.heading":    {Help: "She goes forward, and turns left and right"},
	"world.endless":    {Help: "Trials have no time limit of the world's own"},
	"world.together":   {Help: "The creatures share one world and one trial"},
	"world.calls":      {Help: "Names of calls, with commas between. Each adds a move"},
	"world.silent":     {Help: "No one hears the calls"},
	"world.hunger":     {Help: "How much it grows a tick, if the map has water"},
	"world.thirst":     {Help: "How much it grows a tick, if the map has water"},
	"world.size":       {Help: "Width and height"},
	"world.water":      {Help: "Draws the ground as water"},
	"world.doors":      {Help: "Doors in each room"},
	"world.length":     {Help: "Look-alike rooms, with the path drawn from the seed", Rival: "path", Blank: "by the path"},
	"world.path":       {Help: "The door out of A and out of each look-alike room", Rival: "length", Blank: "drawn"},
	"world.marked":     {Help: "Gives each look-alike room a mark of its own"},

	"maze.size":  {Help: "Width and height in tiles, or one number for both", Blank: "21"},
	"maze.loops": {Help: "The share of the walls between corridors that are taken away, from 0 to 1"},
	"maze.seed":  {Help: "Gives every animal the same maze", Blank: "the run's"},

	"legend.kind":      {Help: "What the tile is"},
	"legend.name":      {Help: "What conditions and explanations call it", Blank: "its kind", Gives: Facts},
	"legend.when":      {Help: "The cases in which it works. Any one will do", Blank: "always", Style: Condition, Uses: Facts},
	"legend.shows":     {Help: "Its faces, with commas between. Repeat one to make it likelier"},
	"legend.reward":    {Help: "What it pays, each time", Blank: "as usual"},
	"legend.toward":    {Help: "The way that it points"},
	"legend.slip":      {Help: "The chance of a slip"},
	"legend.wins":      {Help: "With no goal, she wins when every block is on such a plate"},
	"legend.loaded":    {Help: "A block begins on it"},
	"legend.odourless": {Help: "Hides it from an ASN"},
	"legend.chance":    {Help: "That a goal pays, or that a shock comes on a tick", Blank: "1"},
	"legend.on":        {Help: "What it counts as a press", Blank: "any lever", Uses: Facts},
	"legend.schedule":  {Help: "Which presses earn a pellet", Style: Schedule},
	"legend.after":     {Help: "The ticks that it waits. With two numbers, each wait is drawn between them", Blank: "1"},
	"legend.lasts":     {Help: "The ticks for which it then holds", Blank: "while it may"},
	"legend.wants":     {Help: "The items that it wants", Uses: Items},
	"legend.count":     {Help: "How many of them fill it", Blank: "all"},
	"legend.renews":    {Help: "It comes back once a nest has taken it"},
	"legend.patrol":    {Help: "Places that it visits and returns from"},
	"legend.chase":     {Help: "It makes for a creature within so many moves", Blank: "5; on patrol 0"},
	"legend.every":     {Help: "It moves once in so many ticks", Blank: "2"},

	"landmark.name":       {Help: "A brain knows a landmark by its name", Gives: Landmarks},
	"landmark.at":         {Help: "Where it is"},
	"landmark.range":      {Help: "How far its odour carries"},
	"landmark.peak":       {Help: "The odour at its source. Below 0 an attractant repels"},
	"landmark.attractant": {Help: "Its odour is the payoff, not a sense"},
	"landmark.goal":       {Help: "Reaching it wins the trial", Only: "plane"},
	"landmark.radius":     {Help: "How near she must come"},
	"landmark.flows":      {Help: "Its odour is measured round walls"},
	"landmark.removed":    {Help: "It has no odour"},
	"landmark.patrol":     {Help: "Places that it visits and returns from"},
	"landmark.speed":      {Help: "How far it goes a tick"},
	"landmark.on":         {Help: "The ticks that it is there"},
	"landmark.off":        {Help: "The ticks that it is then gone"},
	"landmark.cat":        {Help: "To come within its radius loses the trial", Only: "plane"},
	"landmark.chase":      {Help: "A cat makes for a creature whom it sees within this distance", Only: "plane"},

	"wall.from":   {Help: "One end"},
	"wall.to":     {Help: "The other end"},
	"zone.name":   {Help: "Zones of one name make one zone", Gives: Zones},
	"zone.from":   {Help: "One corner"},
	"zone.to":     {Help: "The opposite corner", Blank: "the same"},
	"zone.radius": {Help: "It also takes in all that is so near"},

	"agent.name":     {Help: "Her brain goes by her name: renamed, she is a new creature", Blank: "her learner's", Gives: Creatures},
	"agent.learner":  {Help: "How she learns", Uses: Learners},
	"agent.count":    {Help: "So many of her"},
	"agent.at":       {Help: "Where her trials start", Blank: "the start"},
	"agent.anywhere": {Help: "Each trial starts at a random place"},
	"agent.step":     {Help: "The length of her moves", Only: "plane"},
	"agent.senses":   {Help: "What she can tell, where that differs from the world's senses", Style: Senses, Only: "tiles"},
	"agent.grain":    {Help: "The least change of odour that she notices, unless she is an ASN", Only: "plane"},
	"agent.mediator": {Help: "A neuron that Mona is born with"},

	"mediator.name":       {Help: "What bridges call it", Gives: Mediators},
	"mediator.places":     {Help: "The places that its way leads through"},
	"mediator.moves":      {Help: "The moves between them", Uses: Moves},
	"mediator.reward":     {Help: "The reward at its end"},
	"mediator.causes":     {Help: "The earlier mediators that a bridge starts from", Uses: Mediators},
	"mediator.effect":     {Help: "The earlier mediator that a bridge leads to", Uses: Mediators},
	"mediator.enablement": {Help: "How sure it is"},

	"phase.name":      {Help: "What claims and groups call it", Blank: "numbered", Gives: Phases},
	"phase.say":       {Help: "What the window says during it", Style: Prose},
	"phase.trials":    {Help: "Its length in trials", Rival: "ticks", Blank: "none"},
	"phase.ticks":     {Help: "Its length in ticks", Rival: "trials", Blank: "none"},
	"phase.teacher":   {Help: "A guide overrides every move with the best. A clicker rewards moves that get nearer"},
	"phase.lesson":    {Help: "The part of the maze that its trials cover", Only: "rooms"},
	"phase.route":     {Help: "Places that the teacher leads through"},
	"phase.delay":     {Help: "The ticks by which the clicker is late"},
	"phase.starts":    {Help: "Places that trials start from, in turn"},
	"phase.anywhere":  {Help: "Trials start at random places"},
	"phase.new_trial": {Help: "Drops the trials under way"},
	"phase.freeze":    {Help: "No one learns"},
	"phase.pass":      {Help: "Makes it a puzzle's test, won with so many successes", Blank: "no test"},
	"phase.memory":    {Help: "Either Mona's most mediators, from now on", Blank: "as it was"},
	"phase.noise":     {Help: "The world's noise, from now on", Blank: "as it was"},
	"phase.remove":    {Help: "Landmarks that go", Uses: Landmarks},
	"phase.restore":   {Help: "Landmarks that come back", Uses: Landmarks},
	"phase.move":      {Help: "New places for landmarks"},
	"phase.swap":      {Help: "Two landmarks that change places", Uses: Landmarks},
	"phase.set":       {Help: "Keys of the level that change as it begins, and stay changed", Style: Changes},

	"groups.learner": {Help: "Gives every creature this learner", Blank: "as written", Uses: Learners},
	"groups.set":     {Help: "Keys of the level that differ for this group", Style: Changes},
	"groups.skip":    {Help: "The phases that it goes without", Uses: Phases},

	"prompt.say":    {Help: "The text", Style: Prose},
	"prompt.until":  {Help: "What it waits for"},
	"prompt.times":  {Help: "How many of them"},
	"prompt.lesson": {Help: "The part of the maze that her trial must be of", Blank: "any", Only: "rooms"},
	"prompt.via":    {Help: "Places that she must have learned to pass"},
	"prompt.near":   {Help: "A landmark that is to be moved, for a prompt that waits until it is placed"},

	"near.landmark": {Help: "The landmark", Uses: Landmarks},
	"near.at":       {Help: "Where it is to be put"},
	"near.within":   {Help: "How near is near enough"},

	"claim.says":     {Help: "The claim in words", Style: Prose},
	"claim.learner":  {Help: "Gives every creature this learner, for this claim", Blank: "as written", Uses: Learners},
	"claim.set":      {Help: "Keys of the level that differ for this claim", Style: Changes},
	"claim.group":    {Help: "Which group is run", Blank: "as written", Uses: Groups},
	"claim.creature": {Help: "Who is measured", Blank: "the first", Uses: Creatures},
	"claim.phase":    {Help: "When it is measured", Blank: "the last", Uses: Phases},
	"claim.trials":   {Help: "How long a level with no phases runs", Rival: "ticks", Blank: "none"},
	"claim.ticks":    {Help: "How long a level with no phases runs", Rival: "trials", Blank: "1000"},
	"claim.first":    {Help: "Counts only so many trials at the start", Blank: "all"},
	"claim.last":     {Help: "Counts only so many trials at the end", Blank: "all"},
	"claim.measure":  {Help: "What is measured", Style: Measure, Uses: Measures},
	"claim.place":    {Help: "The place for the measure visits"},
	"claim.against":  {Help: "A baseline, which makes the bounds those of a difference"},
	"claim.relative": {Help: "Makes that difference a percentage of the baseline"},
	"claim.at_least": {Help: "The lower bound", Blank: "none"},
	"claim.at_most":  {Help: "The upper bound", Blank: "none"},
	"claim.seeds":    {Help: "How many animals are run"},
}
