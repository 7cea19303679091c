#pragma once

#include <vector>

#include "client/modes/arcanum/hud/theme.hpp"
#include "client/modes/arcanum/hud/wording.hpp"
#include "shared/modes/arcanum/model/progress.hpp"

namespace leyline::arcanum::front {

using Story = pb::Story;

// The content's, or the stock ones if it comes from before there were looks; but none that follows a map which is gone.
[[nodiscard]] std::vector<const Story*> stories_of(const pb::Content& content);

[[nodiscard]] bool is_earned(const Story& story, const pb::Progress& progress);

// The first that is earned and has not been seen, or null.
[[nodiscard]] const Story* untold_story(const pb::Content& content, const pb::Progress& progress);

// Empty if the page has no words.
[[nodiscard]] std::string page_text(const Wording& words, std::string_view page);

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
    int slide_ = 0;
    float age_ = 0;  // of the slide
};

// The night sky, with motes of light rising through it.
void draw_night(ui::Ui& ui, const Pictures& pictures);

}  // namespace leyline::arcanum::front
