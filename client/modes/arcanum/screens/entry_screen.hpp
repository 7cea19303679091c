#pragma once

#include "client/modes/arcanum/screens/briefing.hpp"
#include "client/modes/arcanum/screens/campaign_layout.hpp"
#include "client/modes/arcanum/screens/lore_screen.hpp"
#include "client/screens/saved_runs.hpp"

namespace leyline::arcanum::front {

// Chooses a map and how to play it, continues a saved run, and leads to the Tome and the daily challenge.
class EntryScreen final : public LoreScreen {
public:
    // A compact canvas shows the briefing only while it is open. Without a map, it is that of the furthest.
    explicit EntryScreen(client::Context& game, bool briefing_open = false, const Briefing& briefing = Briefing{})
        : LoreScreen(game), briefing_(briefing), briefing_open_(briefing_open) {}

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

    void draw_start(ui::Ui& ui, const gfx::Rect& place);
    void draw_saved_run(ui::Ui& ui, const gfx::Rect& place, const v1::SavedRun& run);
    void draw_continue(ui::Ui& ui, const gfx::Rect& place, const v1::SavedRun& run);
    void draw_tome_button(ui::Ui& ui, const gfx::Rect& place);
    void draw_daily_button(ui::Ui& ui, const gfx::Rect& place);
    [[nodiscard]] int painting_of(std::size_t page) const;

    [[nodiscard]] client::OnEntry entering_battle();

    std::vector<MapSite> sites_ = lay_out_campaign(content());
    std::size_t page_ = 0;
    const pb::Map* furthest_map_ = nullptr;
    Briefing briefing_;
    bool briefing_open_;
    bool waiting_ = false;
};

[[nodiscard]] inline std::unique_ptr<client::Screen> make_entry_screen(client::Context& context) {
    return std::make_unique<EntryScreen>(context);
}

}  // namespace leyline::arcanum::front
