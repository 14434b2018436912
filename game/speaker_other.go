//go:build !linux

package game

func quietenDriver() {}
