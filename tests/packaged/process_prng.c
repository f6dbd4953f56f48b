/* A stand-in for bcryptprimitives.dll, which Wine 8 lacks and Rust's standard library imports. */
#include <windows.h>

BOOLEAN WINAPI SystemFunction036(PVOID buffer, ULONG length); /* Also known as RtlGenRandom. */

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
