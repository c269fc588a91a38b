// Command jni is gojocl's native library, built with -buildmode=c-shared. It is the JNI boundary: forwarders,
// callbacks, and moving Java arrays to and from the driver.
package main

// #cgo CFLAGS: -std=gnu11 -Wall -Wextra -Werror -Wno-unused-parameter -fvisibility=hidden
// #cgo CFLAGS: -I${SRCDIR}/include -I${SRCDIR}/../headers -I${SRCDIR}/../gen/standins
import "C"

func main() {}
