#pragma once

#include <span>

#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

// A cutscene. A slide's picture is "story/<slide>", and its line is the entry "slide.<slide>".
struct Story {
    std::string_view id;
    std::string_view after_map;  // told once this map is won; empty for the opening
    std::vector<std::string_view> slides;
};

[[nodiscard]] std::span<const Story> all_stories();

[[nodiscard]] bool is_earned(const Story& story, const pb::Progress& progress);

// The first that is earned and has not been seen, or null.
[[nodiscard]] const Story* untold_story(const pb::Progress& progress);

// Tells a story over the whole screen.
class Cutscene {
public:
    explicit Cutscene(const Story& story) : story_(&story) {}

    [[nodiscard]] const Story& story() const { return *story_; }

    void update(float seconds) { age_ += seconds; }

    // Returns false once it is over or skipped.
    [[nodiscard]] bool draw(ui::Ui& ui, const Wording& words, const Pictures& pictures);

private:
    const Story* story_;
    std::size_t slide_ = 0;
    float age_ = 0;  // of the slide
};

// The night sky, with motes of light rising through it.
void draw_night(ui::Ui& ui, const Pictures& pictures);

}  // namespace leyline::arcanum::front
