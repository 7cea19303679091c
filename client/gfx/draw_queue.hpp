#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "client/gfx/geometry.hpp"

namespace leyline::gfx {

// What one draw call has in common.
struct DrawState {
    const sf::Texture* texture = nullptr;
    const sf::Shader* shader = nullptr;
    std::optional<sf::IntRect> clip;

    friend bool operator==(const DrawState&, const DrawState&) = default;
};

// Gathers triangles into few draw calls. A shape joins an earlier call of the same state unless something drawn in
// between lies under it, so the picture is the same as if all were drawn in order.
class DrawQueue {
public:
    void reset(sf::Vector2u target_size);

    // In the target's pixels. What lies wholly outside the target is dropped.
    void add(std::span<const sf::Vertex> triangles, const DrawState& state);

    // `zoom` scales the pixels, for a target of another size.
    void draw(sf::RenderTarget& target, const sf::BlendMode& blend, Vec zoom = {1, 1}) const;

private:
    static constexpr int kColumns = 128;
    static constexpr int kRows = 72;

    struct PlainShaders;

    struct Call {
        DrawState state;
        std::vector<sf::Vertex> vertices;
    };

    [[nodiscard]] std::optional<sf::IntRect> cells_under(std::span<const sf::Vertex> triangles) const;
    std::size_t call_for(const DrawState& state, std::size_t earliest);

    mutable std::shared_ptr<const PlainShaders> plain_shaders_;  // made when first needed
    Vec size_;
    std::vector<Call> calls_;  // kept between frames for their memory
    std::size_t used_ = 0;
    std::array<std::array<std::uint16_t, kColumns>, kRows> last_call_in_cell_{};
};

// How many draw calls this thread has made since it last asked.
[[nodiscard]] int take_draw_call_count();

}  // namespace leyline::gfx
