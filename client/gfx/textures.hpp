#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <cstdint>
#include <span>

// What SFML's textures cannot be asked for.
//
// Mesa's software renderer draws an upright rectangle several times faster if its texture is stored as blue, green,
// red and alpha, is read without mipmaps, and goes through a plain shader of DrawQueue, best of all without a tint.
// A graphics card does not care.
namespace leyline::gfx {

enum class Mipmaps { Without, With };

// Discards the texture's pixels. It goes on taking and giving red first.
void store_blue_first(const sf::Texture& texture, Mipmaps room = Mipmaps::Without);

// `pixels` are whole rows, blue first.
void upload_rows(const sf::Texture& texture, unsigned top, std::span<const std::uint8_t> pixels);

// For a smooth texture whose mipmaps have been generated.
void read_through(const sf::Texture& texture, Mipmaps mipmaps);

// Returns once all that was sent has been drawn. A long run of large jobs should wait in between, since a software
// renderer needs memory for each that it has to queue.
void wait_for_driver();

// Each place in the queue of Mesa's software renderer holds on to the textures of its last job, deleted or not, until
// the queue is that long again. This fills the queue with jobs that need next to nothing.
void make_driver_let_go();

}  // namespace leyline::gfx
