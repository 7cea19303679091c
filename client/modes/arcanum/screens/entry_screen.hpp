#pragma once

#include "client/modes/arcanum/screens/campaign_layout.hpp"
#include "client/modes/arcanum/screens/lore_screen.hpp"
#include "client/screens/saved_runs.hpp"

namespace leyline::arcanum::front {

// Chooses a map and a difficulty, continues a saved run, and leads to the Tome.
class EntryScreen final : public LoreScreen {
public:
    explicit EntryScreen(client::Context& game, bool briefing_open = false)
        : LoreScreen(game), briefing_open_(briefing_open) {}

private:
    [[nodiscard]] std::string_view page_name() const override { return "arcanum.campaign"; }
    [[nodiscard]] bool tells_new_stories() const override { return true; }
    void draw_page(ui::Ui& ui) override;

    void follow_furthest_map();
    void draw_pager(ui::Ui& ui, const gfx::Rect& place);
    void draw_column(ui::Ui& ui);

    // A compact canvas has no room for the column. It has a bar along the foot, and the briefing opens over the map.
    void draw_foot_bar(ui::Ui& ui);
    void draw_briefing_dialog(ui::Ui& ui);

    void draw_map_summary(ui::Ui& ui, gfx::Rect rest) const;
    void draw_difficulties(ui::Ui& ui, const gfx::Rect& place);
    void draw_start(ui::Ui& ui, const gfx::Rect& place);
    void draw_difficulty(ui::Ui& ui, const gfx::Rect& place, const pb::Difficulty& difficulty);
    void draw_saved_run(ui::Ui& ui, const gfx::Rect& place, const v1::SavedRun& run);
    void draw_continue(ui::Ui& ui, const gfx::Rect& place, const v1::SavedRun& run);
    void draw_tome_button(ui::Ui& ui, const gfx::Rect& place);

    // Empty if it is open.
    [[nodiscard]] std::string lock_reason(const pb::Difficulty& difficulty) const;

    void start();
    [[nodiscard]] client::OnEntry entering_battle();

    std::vector<MapSite> sites_ = lay_out_campaign(content());
    std::size_t page_ = 0;
    const pb::Map* furthest_map_ = nullptr;
    const pb::Map* map_ = nullptr;
    const pb::Difficulty* difficulty_ = nullptr;
    bool briefing_open_;
    bool waiting_ = false;
};

[[nodiscard]] inline std::unique_ptr<client::Screen> make_entry_screen(client::Context& context) {
    return std::make_unique<EntryScreen>(context);
}

}  // namespace leyline::arcanum::front
