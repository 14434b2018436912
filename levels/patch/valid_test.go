package patch_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vivarium/levels/document"
	"vivarium/levels/patch"
)

// So few names make headers, dotted keys and inline tables meet in every way.
func TestEditsKeepAnyValidTextValid(t *testing.T) {
	keys := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b"}), 1, 4)
	values := rapid.SampledFrom([]string{"1", "{}", "{ a = 1 }", "{ a.b = 1, b = { a = 2 } }"})
	rapid.Check(t, func(t *rapid.T) {
		before := ""
		for range 6 {
			key := strings.Join(keys.Draw(t, "key"), ".")
			line := rapid.SampledFrom([]string{"[" + key + "]", key + " = " + values.Draw(t, "value")}).Draw(t, "line")
			if document.Validate(before+line) == nil {
				before += line + "\n"
			}
		}
		for range 4 {
			text, key, value := patch.New(before), keys.Draw(t, "key"), values.Draw(t, "value")
			tree, _ := document.Parse(before)
			if _, err := tree.With(key, document.ParseValue(value), "", 0); err != nil || rapid.Bool().Draw(t, "remove") {
				text.Remove(key)
			} else {
				text.Set(key, value)
			}
			after, err := text.Result()
			if fault := document.Validate(after); err != nil || fault != nil {
				t.Fatalf("%v, %v in\n%s\nfrom\n%s", err, fault, after, before)
			}
			before = after
		}
	})
}

func TestAValueThatTOMLForbidsIsRefusedUnlessTheTextWasInvalidBefore(t *testing.T) {
	for text, refused := range map[string]bool{"a = { b = 1 }\n": true, "a = { b = 1 }\na.c = 2\n": false} {
		edit := patch.New(text)
		edit.Set([]string{"a", "b"}, "99999999999999999999")
		if _, err := edit.Result(); (err != nil) != refused {
			t.Errorf("%q: got the error %v", text, err)
		}
	}
}
