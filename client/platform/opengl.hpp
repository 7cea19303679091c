#pragma once

#ifdef _WIN32
// Given these, OpenGL's headers leave out windows.h, whose macros would rename our DrawState.
#define APIENTRY __stdcall
#define WINGDIAPI __declspec(dllimport)
#include <GL/gl.h>
// The first stops at OpenGL 1.1.
#include <GL/glext.h>
#undef APIENTRY
#undef WINGDIAPI
#else
#include <SFML/OpenGL.hpp>
#endif
