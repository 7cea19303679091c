#pragma once

#include <optional>
#include <utility>

#include "client/editor/bot_test.hpp"
#include "client/editor/editing.hpp"
#include "client/editor/editor_layout.hpp"

namespace leyline::editor {

// Has the bots play the map, and shows how they fared.
class TestPage {
public:
    void start(Editing& editing, int runs = BotTest::Request{}.runs);
    void wait() { test_->wait(); }

    // Stops a test that no longer says anything about the map. Call it on every page.
    void update(const Editing& editing);

    void draw_heat(gfx::Batch& batch, const MapView& view) const;
    void draw(ui::Ui& ui, Editing& editing, const EditorLayout& layout);

private:
    [[nodiscard]] std::size_t shown_bot() const;
    [[nodiscard]] std::string note(const Editing& editing) const;
    void draw_controls(ui::Ui& ui, Editing& editing, gfx::Rect rest);
    void draw_score(ui::Ui& ui, const Editing& editing, gfx::Rect row, std::size_t bot);

    std::optional<BotTest> test_;
    TestReport report_;
    std::pair<std::size_t, std::size_t> tested_;  // the revision and the difficulty
    bool outdated_ = false;
    int waves_ = 1;
    std::optional<std::size_t> chosen_bot_;
};

}  // namespace leyline::editor
