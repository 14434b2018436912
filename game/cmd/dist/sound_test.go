//go:build platforms

package main

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// eavesdrop counts the page's audio contexts and its errors, and notes the loudest sample that it sends to one.
const eavesdrop = `(() => {
	window.heard = {contexts: [], errors: 0, peak: 0};
	const Real = AudioContext, post = MessagePort.prototype.postMessage;
	window.AudioContext = class extends Real { constructor(options) { super(options); heard.contexts.push(this) } };
	MessagePort.prototype.postMessage = function (samples, ...rest) {
		if (samples instanceof Float32Array) heard.peak = Math.max(heard.peak, ...samples);
		return post.call(this, samples, ...rest);
	};
	console.error = console.warn = onerror = onunhandledrejection = () => heard.errors++;
	return true;
})()`

func TestABrowserSoundsAfterAGestureAndRemembersTheMute(t *testing.T) {
	v := newVisitor(t)
	v.open("level=cheese")
	v.await(eavesdrop)
	v.press(kb.ArrowRight + kb.ArrowRight + kb.Enter)
	// A context that was made before the first key would not have been seen.
	v.await(`heard.contexts.length == 1 && heard.contexts[0].state == "running" && heard.peak > 0.1`)
	v.press("M")
	if !v.holds("heard.errors == 0") {
		t.Error("the page had errors")
	}

	v.open("level=cheese")
	v.await(eavesdrop)
	v.press(kb.ArrowRight + kb.ArrowRight)
	if !v.holds("heard.contexts.length == 0") {
		t.Error("a muted page opened the speaker")
	}
	v.press("M")
	v.await("heard.contexts.length == 1")
}
