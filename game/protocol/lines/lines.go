// Package lines is what the protocols share: one JSON object a line, each way.
package lines

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"vivarium/world/lists"
)

// MaxBytes is the longest line that is read.
const MaxBytes = 1 << 20

// Serve writes one line for each that it reads, until the input ends. That is
// what obey returns, or its error as {"error": "…"}.
func Serve(in io.Reader, out io.Writer, obey func(line []byte) ([]byte, error)) error {
	lines := bufio.NewReaderSize(in, MaxBytes+len("\n"))
	for {
		line, readErr := lines.ReadSlice('\n')
		answer := obey
		for errors.Is(readErr, bufio.ErrBufferFull) {
			answer = tooLong
			_, readErr = lines.ReadSlice('\n')
		}
		if len(line) > 0 {
			if _, err := out.Write(append(orRefusal(answer(line)), '\n')); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		} else if readErr != nil {
			return readErr
		}
	}
}

func tooLong([]byte) ([]byte, error) {
	return nil, fmt.Errorf("the line is longer than the limit of %d bytes", MaxBytes)
}

func orRefusal(answer []byte, cause error) []byte {
	if cause == nil {
		return answer
	}
	quoted, _ := json.Marshal(cause.Error()) // A string always encodes.
	return fmt.Appendf(nil, `{"error":%s}`, quoted)
}

// Decode reads a line that is one object, with no key that the request lacks.
// The example is for the message about a line that is no object.
func Decode[T any](line []byte, request *T, example string) error {
	line = bytes.TrimSpace(line)
	if !bytes.HasPrefix(line, []byte("{")) {
		return errors.New("want a JSON object, such as " + example)
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if err == nil && decoder.InputOffset() < int64(len(line)) {
		return errors.New("want one JSON object a line, and nothing after it")
	}
	return err
}

// Count is how many of a line's keys are present, for those that must come alone.
func Count(present ...bool) int {
	return lists.Count(present, func(is bool) bool { return is })
}
