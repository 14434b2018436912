package input

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// keyMention finds what may be a key's name, with the word before that may
	// make it one, and a gloss after it such as `, for “Test her”`.
	keyMention = regexp.MustCompile(`(?:\b([Pp]ress(?: of)?|and|or|then|with) )?(\b(?:(?:Ctrl|Cmd|Shift)\+)*(?:Page (?:Up|Down)|[A-Z][a-z0-9]*)\b|\B[?+\[\]](?:\B|$))(, for “[^”]*”)?`)
	// verbFollows matches the rest of "N skips the wait", after the N.
	verbFollows    = regexp.MustCompile(`^ [a-z]{2,}[^\Wsu]s\b`)
	pauseFollows   = regexp.MustCompile(`^ (to )?pause`)
	whistleFollows = regexp.MustCompile(`^ (to whistle|whistles|(to blow|blows|for) the whistle)`)
	tipsKey        = regexp.MustCompile(`  \([^ ]+( Up| Down)?\)$`)
	pressing       = regexp.MustCompile(`\b[Pp]ress\b`)

	// tapping applies only to the word before a key, since a creature may press things too.
	tapping = strings.NewReplacer("Press", "Tap", "press", "tap")
	phrases = strings.NewReplacer(
		"arrow key", "arrow button", "number key", "number button", "the full stop key", "“"+Bindings[Step].Label+"”",
		"shows every key", "shows every button", "list of the keys", "list of the buttons", "Show the keys", "Show the buttons",
		"Click ", "Tap ", "hen click ", "hen tap ")
)

// ForTouch rewords a hint for a screen with no keyboard: "Press N" becomes
// "Tap “Next phase”". Levels are written for keys, by anyone, so it goes by how
// English names a key, and leaves "room B" and "Enter the maze" alone.
func ForTouch(text string) string {
	text = tipsKey.ReplaceAllString(text, "")
	var out strings.Builder
	done := 0
	for _, at := range keyMention.FindAllStringSubmatchIndex(text, -1) {
		before, lead, name, after := text[:at[0]], text[at[0]:at[4]], text[at[4]:at[5]], text[at[5]:]
		label, bound := labelOf(name, after)
		if !bound || !namesKey(before, lead, name, after) {
			continue
		}
		out.WriteString(text[done:at[0]] + tapping.Replace(lead) + label)
		if done = at[5]; text[done:at[1]] == ", for "+label {
			done = at[1]
		}
	}
	return phrases.Replace(out.String() + text[done:])
}

// Named lists the actions that a hint asks for: by their keys, their labels in quotes, or labels of several words.
func Named(hint string) (actions []Action) {
	hint = strings.ToLower(ForTouch(hint))
	for action, binding := range Bindings {
		label := strings.ToLower(binding.Label)
		if !strings.Contains(label, " ") {
			label = "“" + label + "”"
		}
		if strings.Contains(hint, label) {
			actions = append(actions, Action(action))
		}
	}
	return actions
}

// labelOf returns, in quotes, the label of the button that does what a key does.
func labelOf(key, after string) (label string, bound bool) {
	if key == Bindings[Pause].Chord.String() && !pauseFollows.MatchString(after) {
		return "“Play”", true
	}
	if whistleFollows.MatchString(after) && slices.ContainsFunc(Apparatus.Keys, func(own Key) bool { return own.String() == key }) {
		return "“Whistle”", true
	}
	if key == Apparatus.Keys[0].String() {
		return "“" + Feed + "”", true
	}
	for _, binding := range Bindings {
		if binding.Chord.String() == key {
			return "“" + binding.Label + "”", true
		}
	}
	return "", false
}

// namesKey tells a key's name from the same word or letter in another sense.
// lead is the word before it, if that is "press" or one that goes on from a press.
func namesKey(before, lead, name, after string) bool {
	sentence := before[strings.LastIndexAny(before, ".!:\n")+1:]
	opens := strings.TrimSpace(sentence) == ""
	switch {
	case pressing.MatchString(lead), strings.Contains(name, "+") && name != "+":
		return true
	case verbFollows.MatchString(after):
		return name != "A" && (opens || lead != "" && strings.HasSuffix(sentence, ", "))
	case len(name) > 1:
		return lead != ""
	}
	return lead != "" && strings.HasSuffix(sentence, ", ") && pressing.MatchString(sentence)
}
