package main

// The JVM uses structured exceptions on Windows, which a driver can add to but not replace.

func keepingSignals(work func()) { work() }

func restoreSignals() {}
