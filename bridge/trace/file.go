package trace

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// event is one entry of the Chrome trace event format. Times are in microseconds.
type event struct {
	Name     string         `json:"name"`
	Category string         `json:"cat,omitempty"`
	Phase    string         `json:"ph"`
	Time     float64        `json:"ts"`
	Duration *float64       `json:"dur,omitempty"`
	Process  int            `json:"pid"`
	Thread   int            `json:"tid"`
	Args     map[string]any `json:"args,omitempty"`
}

// label names a process or a thread; kind is "process_name" or "thread_name".
func label(kind string, process, thread int, name string) event {
	return event{Name: kind, Phase: "M", Process: process, Thread: thread, Args: map[string]any{"name": name}}
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

const closing = "\n]\n"

// eventFile is a JSON array that is complete after every write: each event replaces the closing bracket and brings
// a new one. Nothing is buffered, so however the process ends, the file parses and holds the last event.
type eventFile struct {
	sync.Mutex
	file *os.File
	// end is where the closing bracket's line starts.
	end      int64
	broken   bool
	warnings io.Writer
}

func createEventFile(path string, first event, warnings io.Writer) (*eventFile, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	f := &eventFile{file: file, warnings: warnings}
	if err := f.write("[\n" + encode(first)); err != nil {
		_ = file.Close()
		return nil, err
	}
	return f, nil
}

func encode(e event) string {
	encoded, _ := json.Marshal(e) // every value that the decoder makes can be encoded
	return string(encoded)
}

func (f *eventFile) write(entry string) error {
	if _, err := f.file.WriteAt([]byte(entry+closing), f.end); err != nil {
		return err
	}
	f.end += int64(len(entry))
	return nil
}

// add appends an event. When the disk is full, the program goes on and the file keeps what it has.
func (f *eventFile) add(e event) {
	entry := ",\n" + encode(e)
	f.Lock()
	defer f.Unlock()
	if f.broken {
		return
	}
	if err := f.write(entry); err != nil {
		f.broken = true
		_ = f.write("")
		_ = f.file.Truncate(f.end + int64(len(closing)))
		_, _ = fmt.Fprintf(f.warnings, "gojocl: the trace ends early: %v\n", err)
	}
}
