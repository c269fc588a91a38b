//go:build !amd64

package staging

func stream(to, from []byte) { copy(to, from) }
