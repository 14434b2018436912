package document

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"vivarium/world/lists"
)

// Decode fills in the struct that target points to from a table, which stands
// at path. Its error is a *Fault. Fields take these tags:
//
//	key:"name"       the key; "*" collects all other keys in a []Field
//	required:"true"  the key must be there
//	default:"2"      a TOML value for when it is not
//	limits:"0,1"     the least and greatest number
//	oneof:"a,b"      the words that a string may be, in any case
//	most:"10"        the longest list
//	keyed:"Name"     the list is written as a table, whose keys go in that field
//
// A *Node field takes the value as it is. One value stands for a list of one. A
// struct of X and Y is written [x, y], and a string whose type has a Choices
// method is one of those. Its Meant method may say which to suggest for another word.
func Decode[T any](table *Node, path []string, target T) error {
	return decode(table, path, reflect.ValueOf(target).Elem(), "")
}

// Keys lists the keys of the struct that target points to.
func Keys[T any](target T) []string { return namesOf(Describe(target)) }

func namesOf(keys []Key) []string { return lists.Map(keys, func(key Key) string { return key.Name }) }

// Fault is a value that does not fit where it stands.
type Fault struct {
	// Key leads to the value. Lists count from 1.
	Key   []string
	Cause string
	// Word is a name that is not known, and Known those that would be.
	Word  string
	Known []string
}

func (f *Fault) Error() string { return strings.Join(f.Key, ".") + ": " + f.Cause }

func faultf(path []string, format string, args ...any) *Fault {
	return &Fault{Key: slices.Clone(path), Cause: fmt.Sprintf(format, args...)}
}

// UnknownKey is the fault of a key that a table does not have.
func UnknownKey(path []string, key string, known []string) *Fault {
	fault := faultf(append(path, key), "unknown key %q", Shorten(key))
	fault.Word, fault.Known = key, known
	return fault
}

func decode(node *Node, path []string, target reflect.Value, tag reflect.StructTag) error {
	switch {
	case target.Type() == reflect.TypeFor[*Node]():
		target.Set(reflect.ValueOf(node))
		return nil
	case isPoint(target.Type()):
		return decodePoint(node, path, target)
	}
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return decode(node, path, target.Elem(), tag)
	case reflect.Struct:
		return decodeTable(node, path, target)
	case reflect.Slice:
		return decodeList(node, path, target, tag)
	case reflect.String:
		return decodeString(node, path, target, tag)
	case reflect.Bool:
		if node.Kind != Bool {
			return faultf(path, "want true or false")
		}
		target.SetBool(node.Text == "true")
		return nil
	default:
		return decodeNumber(node, path, target, tag)
	}
}

func decodeTable(node *Node, path []string, target reflect.Value) error {
	keys := describe(target.Type())
	if node.Kind != Table {
		return faultf(path, "want one table of keys, such as %s", keys[0].Name)
	}
	known := namesOf(keys)
	others := slices.DeleteFunc(slices.Clone(node.Fields), func(field Field) bool { return slices.Contains(known, field.Key) })
	if len(others) > 0 && !collect(others, target) {
		return UnknownKey(path, others[0].Key, known)
	}
	for i := range keys {
		key := &keys[i]
		if value := cmp.Or(node.Child(key.Name), key.Default); value != nil {
			if err := decode(value, append(path, key.Name), target.Field(key.field), key.Tag); err != nil {
				return err
			}
		} else if key.Required {
			return faultf(append(path, key.Name), "this key is missing")
		}
	}
	return nil
}

// collect gives a struct the keys that it does not name, and reports whether it takes such.
func collect(others []Field, target reflect.Value) bool {
	for field, value := range target.Fields() {
		if field.Tag.Get("key") == "*" {
			value.Set(reflect.ValueOf(others))
			return true
		}
	}
	return false
}

func decodeList(node *Node, path []string, target reflect.Value, tag reflect.StructTag) error {
	var items []Field
	keyField := tag.Get("keyed")
	lonePoint := isPoint(target.Type().Elem()) && len(node.Items) > 0 && node.Items[0].Kind == Number
	switch {
	case keyField != "" && node.Kind != Table:
		return faultf(path, "want one table of keys")
	case keyField != "":
		items = node.Fields
	case node.Kind != List || lonePoint:
		target.Set(reflect.MakeSlice(target.Type(), 1, 1))
		return decode(node, path, target.Index(0), tag)
	default:
		for i, item := range node.Items {
			items = append(items, Field{strconv.Itoa(i + 1), item})
		}
	}
	if most, err := strconv.Atoi(tag.Get("most")); err == nil && len(items) > most {
		return faultf(path, "there are %d, past the limit of %d", len(items), most)
	}
	target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	for i, item := range items {
		if keyField != "" {
			target.Index(i).FieldByName(keyField).SetString(item.Key)
		}
		if err := decode(item.Value, append(path, item.Key), target.Index(i), tag); err != nil {
			return err
		}
	}
	return nil
}

func meant(choice reflect.Type, word string) string {
	if aliased, is := reflect.ValueOf(word).Convert(choice).Interface().(interface{ Meant() string }); is {
		return aliased.Meant()
	}
	return word
}

func decodeString(node *Node, path []string, target reflect.Value, tag reflect.StructTag) error {
	text := node.Text
	if known := choicesOf(target, tag); known != nil {
		if text = strings.ToLower(strings.TrimSpace(text)); !slices.Contains(known, text) {
			fault := faultf(path, "unknown choice")
			fault.Word, fault.Known = meant(target.Type(), text), known
			return fault
		}
	}
	if node.Kind != String {
		return faultf(path, "want text in quotes")
	}
	target.SetString(text)
	return nil
}

// Float is the value of a finite number.
func (n *Node) Float() (value float64, ok bool) {
	if n.Kind != Number {
		return 0, false
	}
	if whole, err := strconv.ParseInt(n.Text, 0, 64); err == nil {
		return float64(whole), true
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(n.Text, "_", ""), 64)
	return value, err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}

const maxMagnitude = 1e9

func decodeNumber(node *Node, path []string, target reflect.Value, tag reflect.StructTag) error {
	low, high := -maxMagnitude, maxMagnitude
	if from, to, limited := strings.Cut(tag.Get("limits"), ","); limited {
		low, _ = strconv.ParseFloat(from, 64)
		high, _ = strconv.ParseFloat(to, 64)
	}
	value, ok := node.Float()
	what := "number"
	if target.CanInt() {
		what, ok = "whole number", ok && value == math.Trunc(value)
	}
	switch {
	case node.Kind == String && ParseValue(node.Text).Kind == Number:
		return faultf(path, "want a %s, without quotes", what)
	case !ok || value < low:
		return faultf(path, "want a %s from %s to %s", what, plain(low), plain(high))
	case value > high:
		return faultf(path, "past the limit of %s", plain(high))
	case target.CanInt():
		target.SetInt(int64(value))
	default:
		target.SetFloat(value)
	}
	return nil
}

func plain(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

type point struct{ X, Y float64 }

func isPoint(target reflect.Type) bool {
	return target.Kind() == reflect.Struct && reflect.TypeFor[point]().ConvertibleTo(target)
}

func decodePoint(node *Node, path []string, target reflect.Value) error {
	if len(node.Items) == 2 {
		x, okX := node.Items[0].Float()
		y, okY := node.Items[1].Float()
		if okX && okY && max(math.Abs(x), math.Abs(y)) <= maxMagnitude {
			target.Set(reflect.ValueOf(point{x, y}).Convert(target.Type()))
			return nil
		}
	}
	return faultf(path, "want two numbers, as in [3, 4]")
}
