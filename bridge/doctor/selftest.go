package doctor

import (
	"errors"
	"fmt"
	"unsafe"

	"gojocl/bridge"
	"gojocl/bridge/cl"
)

const (
	testSource = `__kernel void add(__global const int *a, __global const int *b, __global int *sum) {
	size_t i = get_global_id(0);
	sum[i] = a[i] + b[i];
}`
	testItems = 4096
)

type vector [testItems]int32

// selfTest builds a kernel, runs it and compares the result. It releases nothing, since its process ends next.
func selfTest(p *bridge.Platform, device uintptr) Verdict {
	var a, b, sum vector
	for i := range int32(testItems) {
		a[i], b[i], sum[i] = 7*i+1, i*i, -1
	}
	err := add(p, device, &a, &b, &sum)
	if failed, is := errors.AsType[*bridge.BuildError](err); is {
		return Verdict{Status: BuildFailed, Call: cl.BuildProgram.String(), Detail: failed.Error()}
	}
	if failed, is := errors.AsType[*bridge.StatusError](err); is {
		return Verdict{Status: CallFailed, Call: failed.Slot.String(), Detail: failed.Error()}
	}
	for i := range sum {
		if sum[i] != a[i]+b[i] {
			detail := fmt.Sprintf("element %d is %d, but %d + %d is %d", i, sum[i], a[i], b[i], a[i]+b[i])
			return Verdict{Status: WrongResult, Detail: detail}
		}
	}
	return Verdict{Status: OK}
}

func add(p *bridge.Platform, device uintptr, a, b, sum *vector) error {
	t := p.Table
	properties := [...]uintptr{cl.CONTEXT_PLATFORM, p.ID, 0}
	context, err := t.Create(cl.CreateContext,
		uintptr(unsafe.Pointer(&properties)), 1, uintptr(unsafe.Pointer(&device)), 0, 0)
	if err != nil {
		return err
	}
	queue, err := t.Create(cl.CreateCommandQueueWithProperties, context, device, 0)
	if err != nil {
		return err
	}
	program, err := t.BuildSource(context, testSource, "")
	if err != nil {
		return err
	}
	kernel, err := t.Create(cl.CreateKernel, program, uintptr(unsafe.Pointer(bridge.CString("add"))))
	if err != nil {
		return err
	}
	var buffer uintptr
	for i, values := range []*vector{a, b, sum} {
		buffer, err = t.Create(cl.CreateBuffer,
			context, cl.MEM_READ_WRITE|cl.MEM_COPY_HOST_PTR, unsafe.Sizeof(*values), uintptr(unsafe.Pointer(values)))
		if err != nil {
			return err
		}
		err = t.Do(cl.SetKernelArg, kernel, uintptr(i), unsafe.Sizeof(buffer), uintptr(unsafe.Pointer(&buffer)))
		if err != nil {
			return err
		}
	}
	items := uintptr(testItems)
	err = t.Do(cl.EnqueueNDRangeKernel, queue, kernel, 1, 0, uintptr(unsafe.Pointer(&items)), 0, 0, 0, 0)
	if err != nil {
		return err
	}
	return t.Do(cl.EnqueueReadBuffer, queue, buffer, cl.TRUE, 0,
		unsafe.Sizeof(*sum), uintptr(unsafe.Pointer(sum)), 0, 0, 0)
}
