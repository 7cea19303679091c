#include "client/modes/arcanum/world/enchantments.hpp"

namespace leyline::arcanum::front {

Enchantments::Enchantments(gfx::Assets& assets)
    : groups_{{{assets.shader("fire")}, {assets.shader("frost")}, {assets.shader("arcane")}}} {}  // a mechanism

void Enchantments::add(Element element, const gfx::Sprite& sprite, const gfx::Pose& pose) {
    groups_[static_cast<std::size_t>(element)].sprites.emplace_back(sprite, pose);
}

void Enchantments::flush(gfx::Batch& batch, float clock) {
    for (auto& [shader, sprites] : groups_) {
        if (shader != nullptr && !sprites.empty()) {
            shader->setUniform("seconds", clock);
            shader->setUniform("page_size", gfx::Vec{sprites.front().first.page->texture().getSize()});
        }
        batch.set_shader(shader);
        for (const auto& [sprite, pose] : sprites) batch.draw(sprite, pose);
        sprites.clear();
    }
    batch.set_shader(nullptr);
}

}  // namespace leyline::arcanum::front
