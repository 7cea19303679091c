#include "client/gfx/draw_queue.hpp"

#include <SFML/Graphics/Shader.hpp>
#include <utility>

#include "client/gfx/driver_cost.hpp"

namespace leyline::gfx {
namespace {

thread_local int draw_call_count = 0;

sf::View view_through(const Rect& window, Vec whole) {
    sf::View view{window};
    view.setViewport({window.left / whole.x, window.top / whole.y, window.width / whole.x, window.height / whole.y});
    return view;
}

// One that cannot be compiled stays empty, which SFML takes for none.
void compile_plain(sf::Shader& shader, const std::string& color) {
    constexpr auto kVertex = R"(
        varying vec4 tint;
        varying vec2 place;
        void main() {
            gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
            tint = gl_Color;
            place = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
        })";
    constexpr auto kFragmentInputs = R"(
        uniform sampler2D page;
        varying vec4 tint;
        varying vec2 place;
        )";
    shader.loadFromMemory(kVertex, kFragmentInputs + ("void main() { gl_FragColor = " + color + "; }"));
}

}  // namespace

// They do just what no shader would, but in the forms that a software renderer is quickest at: see textures.hpp.
struct DrawQueue::PlainShaders {
    PlainShaders() {
        compile_plain(tinted, "texture2D(page, place) * tint");
        compile_plain(untinted, "texture2D(page, place)");
    }

    static std::shared_ptr<const PlainShaders> share() {
        // Held weakly, since they must not outlive the display.
        static std::weak_ptr<const PlainShaders> shared;
        auto alive = shared.lock();
        if (!alive) shared = alive = std::make_shared<PlainShaders>();
        return alive;
    }

    [[nodiscard]] const sf::Shader* quickest_for(std::span<const sf::Vertex> vertices) const {
        const auto is_white = [](const sf::Vertex& vertex) { return vertex.color == sf::Color::White; };
        return std::ranges::all_of(vertices, is_white) ? &untinted : &tinted;
    }

    sf::Shader tinted;
    sf::Shader untinted;
};

void DrawQueue::reset(sf::Vector2u target_size) {
    size_ = Vec{target_size};
    if (std::exchange(used_, 0) > 1) last_call_in_cell_ = {};
}

std::optional<sf::IntRect> DrawQueue::cells_under(std::span<const sf::Vertex> triangles) const {
    Vec low = size_;
    Vec high;
    for (const sf::Vertex& vertex : triangles) {
        low = {std::min(low.x, vertex.position.x), std::min(low.y, vertex.position.y)};
        high = {std::max(high.x, vertex.position.x), std::max(high.y, vertex.position.y)};
    }
    if (high.x <= 0 || high.y <= 0 || low.x >= size_.x || low.y >= size_.y) return std::nullopt;
    const auto cell = [](float share, float count) {
        return static_cast<int>(std::clamp(share * count, 0.F, count - 1));
    };
    const sf::Vector2i first{cell(low.x / size_.x, kColumns), cell(low.y / size_.y, kRows)};
    const sf::Vector2i last{cell(high.x / size_.x, kColumns), cell(high.y / size_.y, kRows)};
    return sf::IntRect{first, last - first + sf::Vector2i{1, 1}};
}

std::size_t DrawQueue::call_for(const DrawState& state, std::size_t earliest) {
    for (std::size_t call = earliest; call < used_; ++call) {
        if (calls_[call].state == state) return call;
    }
    if (used_ == calls_.size()) calls_.emplace_back();
    calls_[used_].state = state;
    calls_[used_].vertices.clear();
    return used_++;
}

void DrawQueue::add(std::span<const sf::Vertex> triangles, const DrawState& state) {
    const auto cells = cells_under(triangles);
    if (!cells) return;
    const auto rows = std::span{last_call_in_cell_}.subspan(cells->top, cells->height);
    const auto covered = [&](auto& row) { return std::span{row}.subspan(cells->left, cells->width); };

    std::uint16_t earliest = 0;
    if (used_ > 1) {
        for (auto& row : rows) earliest = std::max(earliest, std::ranges::max(covered(row)));
    }
    const std::size_t call = call_for(state, earliest);
    if (call > 0) {
        for (auto& row : rows) std::ranges::fill(covered(row), static_cast<std::uint16_t>(call));
    }
    calls_[call].vertices.insert(calls_[call].vertices.end(), triangles.begin(), triangles.end());
}

void DrawQueue::draw(sf::RenderTarget& target, const sf::BlendMode& blend, Vec zoom) const {
    const InDriver timed;
    if (!plain_shaders_ && sf::Shader::isAvailable()) plain_shaders_ = PlainShaders::share();
    const Vec whole{target.getSize()};
    const sf::Transform zoomed = sf::Transform{}.scale(zoom);
    for (const Call& call : std::span{calls_}.first(used_)) {
        const DrawState& state = call.state;
        target.setView(view_through(state.clip ? zoomed.transformRect(Rect{*state.clip}) : Rect{{}, whole}, whole));
        const sf::Shader* shader = state.shader;
        if (shader == nullptr && plain_shaders_) shader = plain_shaders_->quickest_for(call.vertices);
        target.draw(call.vertices.data(), call.vertices.size(), sf::Triangles, {blend, zoomed, state.texture, shader});
        ++draw_call_count;
    }
}

int take_draw_call_count() { return std::exchange(draw_call_count, 0); }

}  // namespace leyline::gfx
