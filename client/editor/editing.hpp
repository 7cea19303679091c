#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/editor/draft.hpp"
#include "client/screens/context.hpp"

namespace leyline::editor {

// In the order of the tabs.
enum class Page { Ground, Waves, Map, Test };

// What the pages of the editor share.
class Editing {
public:
    Editing(client::Context& its_context, Draft its_draft);

    // The change waits until the frame is drawn, since the page may be in the middle of the list that it changes.
    void edit(std::function<void()> change, std::string series = {});
    void finish_frame();

    // These take effect at once, so call them before a page is drawn.
    void undo();
    void redo();

    [[nodiscard]] const Review& review() const { return review_; }
    [[nodiscard]] MapView& view() const { return *view_; }
    [[nodiscard]] EditedGround& ground() const { return draft.document().ground(); }
    [[nodiscard]] EditedWaves& waves() const { return draft.document().waves(); }

    // The key of one of the mode's own entries: "editor.<mode>.<name>".
    [[nodiscard]] std::string mode_key(std::string_view name) const;

    // If not, the author is told why.
    [[nodiscard]] bool check_playable();
    [[nodiscard]] v1::MatchSetup setup() const;
    void play_from(int first_wave);

    client::Context& context;
    const ui::Dictionary& words;
    Draft draft;
    Page page = Page::Ground;
    int wave = 0;                    // that the composer shows
    std::size_t difficulty = 0;      // of playing and testing
    std::optional<Cell> pointed_at;  // in the list of mistakes

private:
    void follow_draft();

    std::unique_ptr<MapView> view_;
    Review review_;
    std::size_t revision_ = 0;
    std::function<void()> change_;
    std::string series_;
};

}  // namespace leyline::editor
