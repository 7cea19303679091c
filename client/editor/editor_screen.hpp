#pragma once

#include <filesystem>
#include <string>

#include "client/editor/ground_page.hpp"
#include "client/editor/mistakes_panel.hpp"
#include "client/editor/test_page.hpp"
#include "client/editor/waves_page.hpp"

namespace leyline::editor {

// One draft, with the pages on which it is edited.
class EditorScreen final : public client::Screen {
public:
    EditorScreen(client::Context& context, Draft draft);

    [[nodiscard]] std::string_view name() const override { return "editor.map"; }
    void update(const client::FrameTime& time) override;
    void draw(ui::Ui& ui) override;

    // For scenes.
    [[nodiscard]] Editing& editing() { return editing_; }
    [[nodiscard]] WavesPage& waves_page() { return waves_; }
    [[nodiscard]] TestPage& test_page() { return test_; }
    void show_as_shared(std::filesystem::path file) { shared_as_ = std::move(file); }

private:
    void draw_map(ui::Ui& ui, const EditorLayout& layout);
    void draw_pages(ui::Ui& ui, const gfx::Rect& rect);
    void draw_title(ui::Ui& ui, const gfx::Rect& rect) const;
    void draw_actions(ui::Ui& ui, const gfx::Rect& rect);
    void draw_column(ui::Ui& ui, const EditorLayout& layout);
    void draw_map_page(ui::Ui& ui, const EditorLayout& layout);
    void draw_save_problem(ui::Ui& ui, const EditorLayout& layout) const;
    void ask_before_leaving(ui::Ui& ui);
    void share_draft();
    void draw_shared(ui::Ui& ui);
    void install();
    void publish_facts(ui::Ui& ui) const;

    Editing editing_;
    GroundPage ground_;
    WavesPage waves_;
    TestPage test_;
    MistakesPanel mistakes_;
    std::string typed_name_;
    std::filesystem::path shared_as_;  // while the author is told of it
    bool leaving_unsaved_ = false;
    float seconds_unsaved_ = 0;
};

}  // namespace leyline::editor
