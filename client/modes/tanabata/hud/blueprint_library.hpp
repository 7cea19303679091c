#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "client/modes/tanabata/hud/hud.hpp"
#include "client/screens/context.hpp"
#include "leyline/v1/tanabata/progress.pb.h"

namespace leyline::tanabata::front {

// The dialog in which blueprints are laid over the board, kept and shared.
class BlueprintLibrary {
public:
    explicit BlueprintLibrary(client::Context& context) : context_(&context) {}

    // Returns whether it should stay open.
    [[nodiscard]] bool draw(const Hud& hud, Hand& hand);

private:
    struct Entry {
        std::string name;
        const char* origin = "";  // the key of its words
        std::vector<Hex> hexes;
        bool kept = false;
    };

    [[nodiscard]] std::vector<Entry> entries(const Hud& hud, const Sketch& sketch) const;
    [[nodiscard]] int steps_with(const Board& board, const std::vector<Hex>& hexes);
    void draw_list(const Hud& hud, Sketch& sketch, const gfx::Rect& rect, const std::vector<Entry>& all);
    void draw_keeping(const Hud& hud, const Sketch& sketch, gfx::Rect rest, const std::vector<Entry>& all);
    [[nodiscard]] bool draw_ways_on(const Hud& hud, Hand& hand, gfx::Rect row) const;
    void ask_before_losing(const Hud& hud, const Sketch& sketch);
    void rename(const std::string& map, const Entry& entry, const std::string& name) const;
    void request(const pb::ProgressRequest& request, const std::function<void()>& then = {}) const;

    client::Context* context_;
    std::string name_;
    std::string doomed_;  // the kept blueprint that the open question is about
    bool replaces_ = false;
    std::vector<std::pair<std::vector<Hex>, int>> measured_;
};

}  // namespace leyline::tanabata::front
