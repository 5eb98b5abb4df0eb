// Lists the GPUs through the CUDA driver API. docs/consumers/go.md says how to build it.
package main

// #cgo pkg-config: cuda-driver
// #include <cuda.h>
import "C"

import (
	"fmt"
	"log"
)

func errorText(result C.CUresult) string {
	var text *C.char
	if C.cuGetErrorString(result, &text) != C.CUDA_SUCCESS {
		return fmt.Sprintf("error %d", result)
	}
	return C.GoString(text)
}

func check(result C.CUresult) {
	if result != C.CUDA_SUCCESS {
		log.Fatal(errorText(result))
	}
}

func main() {
	fmt.Printf("Built with CUDA %d.%d\n", C.CUDA_VERSION/1000, C.CUDA_VERSION%1000/10)

	started := C.cuInit(0)
	if started == C.CUDA_ERROR_STUB_LIBRARY || started == C.CUDA_ERROR_NO_DEVICE {
		fmt.Println("There is no GPU:", errorText(started))
		return
	}
	check(started)

	var count C.int
	check(C.cuDeviceGetCount(&count))
	for index := C.int(0); index < count; index++ {
		var device C.CUdevice
		var name [256]C.char
		check(C.cuDeviceGet(&device, index))
		check(C.cuDeviceGetName(&name[0], C.int(len(name)), device))
		fmt.Printf("Device %d: %s\n", index, C.GoString(&name[0]))
	}
}
