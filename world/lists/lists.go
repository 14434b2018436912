// Package lists has what package slices lacks. No function changes the list that it
// is given, each goes through it in order, and an empty result is nil.
package lists

import "slices"

// Make lists what a function gives for each index below a count.
func Make[T any](count int, item func(index int) T) []T {
	made := slices.Grow([]T(nil), count)
	for index := range count {
		made = append(made, item(index))
	}
	return made
}

// Map lists what a function gives for each item.
func Map[From, To any](items []From, convert func(From) To) []To {
	return Make(len(items), func(index int) To { return convert(items[index]) })
}

// Filter lists the items of which something holds.
func Filter[List ~[]T, T any](items List, holds func(T) bool) (kept List) {
	for _, item := range items {
		if holds(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Count is the number of items of which something holds.
func Count[T any](items []T, holds func(T) bool) (count int) {
	for _, item := range items {
		if holds(item) {
			count++
		}
	}
	return count
}

// Find gives the first item of which something holds, or else the zero value.
func Find[T any](items []T, holds func(T) bool) (item T, found bool) {
	if index := slices.IndexFunc(items, holds); index >= 0 {
		return items[index], true
	}
	return item, false
}

// Unique lists the items without their repeats. It is for short lists.
func Unique[T comparable](items []T) (unique []T) {
	for _, item := range items {
		if !slices.Contains(unique, item) {
			unique = append(unique, item)
		}
	}
	return unique
}
