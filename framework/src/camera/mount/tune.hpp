#pragma once
#ifdef TUNING
float tune_value(const char* name, float value);
#define TUNE(name, value) inline const float name = tune_value(#name, value)
#else
#define TUNE(name, value) constexpr float name = value
#endif
