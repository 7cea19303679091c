#include "client/gfx/textures.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Window/GlResource.hpp>
#include <vector>

#include "client/gfx/geometry.hpp"
#include "client/platform/opengl.hpp"

namespace leyline::gfx {
namespace {

// SFML remembers which texture is bound, so it has to find the same one afterwards.
class BoundTexture : sf::GlResource {
public:
    explicit BoundTexture(const sf::Texture& texture) {
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &before_);
        glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    }
    ~BoundTexture() { glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(before_)); }

private:
    TransientContextLock context_;
    GLint before_ = 0;
};

}  // namespace

void store_blue_first(const sf::Texture& texture, Mipmaps room) {
    // A driver that knows of the mipmaps beforehand need not copy the texture to make room for them.
    if (room == Mipmaps::With) read_through(texture, room);
    const BoundTexture bound{texture};
    sf::Vector2i stored;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &stored.x);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &stored.y);
    // A target would else hold on to its old pixels until the new ones had been made.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, stored.x, stored.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
}

void upload_rows(const sf::Texture& texture, unsigned top, std::span<const std::uint8_t> pixels) {
    const BoundTexture bound{texture};
    const auto width = static_cast<GLsizei>(texture.getSize().x);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(top), width,
                    static_cast<GLsizei>(pixels.size() / 4) / width, GL_BGRA, GL_UNSIGNED_BYTE, pixels.data());
}

// SFML blends two mipmap levels, which doubles the cost under software rendering and looks soft. One level, chosen a
// little on the sharp side, does neither.
void read_through(const sf::Texture& texture, Mipmaps mipmaps) {
    const BoundTexture bound{texture};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    mipmaps == Mipmaps::With ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.4F);
    // In smaller levels the sprites of a page would run together.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
}

void wait_for_driver() { glFinish(); }

void make_driver_let_go() {
    constexpr int kJobs = 12;     // more than a frame sends without waiting
    constexpr int kLayers = 200;  // enough that a job takes far longer to draw than to send
    sf::RenderTexture scrap;
    if (!scrap.create(64, 64)) return;
    const Vec size{scrap.getSize()};
    const sf::Color veil{1, 1, 1, 1};
    std::vector<sf::Vertex> layers;
    for (int layer = 0; layer < kLayers; ++layer)
        layers.insert(layers.end(), {{{0, 0}, veil}, {{size.x, 0}, veil}, {size, veil}});
    for (int job = 0; job < kJobs; ++job) {
        // The first keeps the renderer busy while the others are sent.
        for (int pass = 0; pass < (job == 0 ? kJobs : 1); ++pass)
            scrap.draw(layers.data(), layers.size(), sf::Triangles);
        glFlush();
    }
    wait_for_driver();
}

}  // namespace leyline::gfx
