// As much of the C library as the Khronos headers need, for the 64-bit targets that gojocl supports.
#pragma once
typedef unsigned long size_t;
typedef long ptrdiff_t;
