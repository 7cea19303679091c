#pragma once

#include <SFML/OpenGL.hpp>

// Windows's own header stops at OpenGL 1.1.
#ifdef _WIN32
#include <GL/glext.h>
#endif
