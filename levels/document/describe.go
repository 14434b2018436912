package document

import (
	"reflect"
	"strings"
	"sync"
)

// Type is what a key's value must be, or each of them in a list.
type Type uint8

// The types of value.
const (
	TextType Type = iota
	NumberType
	FlagType
	PointType
	TableType
	// FreeType is taken as it is.
	FreeType
)

// Key is all that [Decode] knows of one key.
type Key struct {
	Name string
	Type Type
	// List says that it takes several values, and Keyed that those are written as a table.
	List, Keyed bool
	Required    bool
	// Default is nil if the key has none but the zero value.
	Default *Node
	Choices []string
	// Keys is a table's own.
	Keys []Key
	// Tag is its field's, which may say more for an editor.
	Tag reflect.StructTag
	// field is its place in its struct.
	field int
}

// Describe lists the keys of the struct that target points to. They are only to be read.
func Describe[T any](target T) []Key { return describe(reflect.TypeOf(target).Elem()) }

// described maps a struct's type to its keys. Reading their tags would otherwise be
// most of the cost of building a level, as a sweep does for every run.
var described sync.Map

func describe(structure reflect.Type) (keys []Key) {
	if known, has := described.Load(structure); has {
		return known.([]Key)
	}
	for field := range structure.Fields() {
		if tag := field.Tag; namesKey(tag) {
			key := Key{Name: tag.Get("key"), Keyed: tag.Get("keyed") != "", Required: tag.Get("required") != "", Tag: tag, field: field.Index[0]}
			if fallback := tag.Get("default"); fallback != "" {
				key.Default = ParseValue(fallback)
			}
			key.takeType(field.Type, tag)
			keys = append(keys, key)
		}
	}
	described.Store(structure, keys)
	return keys
}

func (k *Key) takeType(of reflect.Type, tag reflect.StructTag) {
	switch kind := of.Kind(); {
	case of == reflect.TypeFor[*Node]():
		k.Type = FreeType
	case isPoint(of):
		k.Type = PointType
	case kind == reflect.Pointer, kind == reflect.Slice:
		k.List = k.List || kind == reflect.Slice
		k.takeType(of.Elem(), tag)
	case kind == reflect.Struct:
		k.Type, k.Keys = TableType, describe(of)
	case kind == reflect.String:
		k.Type, k.Choices = TextType, choicesOf(reflect.Zero(of), tag)
	case kind == reflect.Bool:
		k.Type = FlagType
	default:
		k.Type = NumberType
	}
}

func namesKey(tag reflect.StructTag) bool {
	key := tag.Get("key")
	return key != "" && key != "-" && key != "*"
}

// choicesOf is nil for a string that may be anything.
func choicesOf(text reflect.Value, tag reflect.StructTag) []string {
	if chooser, chooses := reflect.TypeAssert[interface{ Choices() []string }](text); chooses {
		return chooser.Choices()
	} else if choices := tag.Get("oneof"); choices != "" {
		return strings.Split(choices, ",")
	}
	return nil
}
