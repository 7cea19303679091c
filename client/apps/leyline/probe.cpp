#include "client/apps/leyline/probe.hpp"

#include <bit>
#include <fstream>
#include <nlohmann/json.hpp>

namespace leyline::client {

void write_probe(const std::filesystem::path& file, std::uint64_t frame, Game& game, GameWindow& window) {
    using Json = nlohmann::json;
    ui::Ui& ui = game.ui();
    const ScreenStack& screens = game.context().screens;
    const sf::Vector2u size = window.surface().getSize();
    const float scale = static_cast<float>(size.y) / ui.canvas().height;

    Json widgets = Json::object();
    for (const ui::Area& area : ui.areas()) {
        if (area.id.empty() || area.shown.height <= 0) continue;
        widgets[area.id] = {{"x", area.shown.left * scale},
                            {"y", area.shown.top * scale},
                            {"w", area.shown.width * scale},
                            {"h", area.shown.height * scale},
                            {"enabled", area.traits.enabled}};
    }
    Json facts = Json::object();
    for (const auto& [name, fact] : ui.report().facts) {
        if (const auto* number = std::get_if<double>(&fact)) facts[name] = *number;
        if (const auto* text = std::get_if<std::string>(&fact)) facts[name] = *text;
        if (const auto* point = std::get_if<gfx::Vec>(&fact))
            facts[name] = {{"x", point->x * scale}, {"y", point->y * scale}};
    }
    const Json probe{
        {"frame", frame},
        {"screen", screens.top().name()},
        {"busy", screens.changing() || !window.input().empty()},
        {"window",
         {{"id", std::bit_cast<std::uintptr_t>(window.surface().getSystemHandle())}, {"w", size.x}, {"h", size.y}}},
        {"focus", ui.focused()},
        {"widgets", widgets},
        {"facts", facts},
        {"texts", ui.report().texts},
        {"missing_words", game.context().words.missing()},
        {"overflows", ui.report().overflows}};

    // Renamed into place, so that a reader never sees half; not synced, since it is written every frame.
    const std::filesystem::path draft = file.string() + ".new";
    if (!(std::ofstream{draft} << probe.dump(-1, ' ', false, Json::error_handler_t::replace))) {
        throw std::runtime_error("cannot write the probe " + file.string());
    }
    std::filesystem::rename(draft, file);
}

}  // namespace leyline::client
