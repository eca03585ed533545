#pragma once

#include <stddef.h>
#include <stdint.h>

/* libFuzzer's entry point. Aborts unless @data is refused with a place, or is accepted and then
 * writes and reads back the same. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
