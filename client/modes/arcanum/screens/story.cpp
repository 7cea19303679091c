#include "client/modes/arcanum/screens/story.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/world/chance.hpp"
#include "client/ui/widgets.hpp"
#include "shared/modes/arcanum/mode.hpp"

namespace leyline::arcanum::front {
namespace {

void draw_island(ui::Ui& ui, const Pictures& pictures, std::string_view slide, const gfx::Rect& stage, float age) {
    const gfx::Sprite& island = pictures.story_page(slide);
    const float scale = std::min(stage.width / island.box.width, stage.height / island.box.height);
    const float arrived = gfx::ease(age / 0.9F);
    const gfx::Color tint = gfx::faded(gfx::kWhite, arrived);
    const auto afloat = [&](const gfx::Sprite& sprite, gfx::Vec offset, float size, float lag) {
        offset.y += std::sin(ui.time() * 0.8F + lag) * 7 + (1 - arrived) * 50 * (1 + lag / 4);
        ui.batch().draw(
            sprite, {.at = gfx::centre(stage) + offset * scale, .scale = gfx::Vec{size, size} * scale, .tint = tint});
    };
    ui.batch().glow(gfx::centre(stage), {stage.width * 0.45F, stage.height * 0.7F},
                    gfx::faded(gfx::rgb(0x3a4a9c), arrived * 0.6F));
    afloat(pictures.lore()["story/shard/0"], {-440, -40}, 0.8F, 2);
    afloat(pictures.lore()["story/shard/1"], {450, -110}, 0.6F, 4);
    afloat(island, -gfx::centre(island.box), 1, 0);
    afloat(pictures.lore()["story/shard/2"], {400, 170}, 1, 1);
    afloat(pictures.lore()["story/shard/1"], {-360, 200}, 0.5F, 3);
}

}  // namespace

std::vector<const Story*> stories_of(const pb::Content& content) {
    std::vector<const Story*> stories;
    for (const Story& story : (content.has_look() ? content : stock_content()).look().stories()) {
        if (story.after().empty() || find_id(content.maps(), story.after()) != nullptr) stories.push_back(&story);
    }
    return stories;
}

bool is_earned(const Story& story, const pb::Progress& progress) {
    return story.after().empty() || std::ranges::any_of(progress.records(), [&](const pb::Record& record) {
               return record.map() == story.after() && record.stars() > 0;
           });
}

const Story* untold_story(const pb::Content& content, const pb::Progress& progress) {
    for (const Story* story : stories_of(content)) {
        if (is_earned(*story, progress) && !has_seen(progress, story->id())) return story;
    }
    return nullptr;
}

std::string page_text(const Wording& words, std::string_view page) {
    const std::string key = fmt::format("slide.{}", page);
    return words.has(key) ? words(key) : "";
}

void draw_night(ui::Ui& ui, const Pictures& pictures) {
    const gfx::Rect& canvas = ui.canvas();
    ui.batch().stretch(pictures.lore()["story/sky"], canvas);
    for (int mote = 0; mote < 46; ++mote) {
        Loop life = loop("mote", mote, ui.time() / 9);
        const gfx::Vec at{life.dice.between(0, canvas.width) + 30 * life.swell(),
                          life.dice.between(120, canvas.height + 60) - 150 * life.share};
        const float radius = life.dice.between(4, 9);
        ui.batch().glow(at, {radius, radius}, gfx::faded(mote % 3 == 0 ? ui::kPaleGold : gfx::kFrost, life.swell()));
    }
}

bool Cutscene::draw(ui::Ui& ui, const Wording& words, const Pictures& pictures) {
    const std::string_view slide = story_->pages(slide_);
    const std::string text = page_text(words, slide);
    const gfx::TextStyle style{gfx::Font::Heading, ui.compact() ? 21.F : 28.F, gfx::kParchment, gfx::Align::Centre, 2};
    gfx::Rect rest = gfx::inset(ui.canvas(), ui.compact() ? 10 : 20);
    gfx::Rect buttons = gfx::cut_bottom(rest, ui.compact() ? 32 : 40, 6);
    const gfx::Rect line = gfx::inset(gfx::cut_bottom(rest, style.size * (ui.narrow() ? 3.9F : 2.7F), 4),
                                      std::max(0.F, rest.width - 1000) / 2, 0);
    draw_night(ui, pictures);
    draw_island(ui, pictures, slide, rest, age_);
    ui.batch().set_opacity(gfx::ease((age_ - 0.2F) / 0.6F));
    ui::paragraph(ui, line, text, style);
    ui.batch().set_opacity(1);

    const ui::Button skip{.label = words("story.skip"), .hotkey = ui::Key::Escape};
    const bool skipped = ui::button(ui, "story.skip", gfx::cut_left(buttons, 160), skip);
    const bool next =
        ui::button(ui, "story.next", gfx::cut_right(buttons, 160),
                   {.label = words("story.next"), .color = ui::kGreen, .second_press = ui::SecondPress::Never});
    if (!next && !ui.world().left.released && !ui.hotkey(ui::Key::Space) && !ui.hotkey(ui::Key::Enter)) return !skipped;
    if (slide_ + 1 == story_->pages_size()) return false;
    ++slide_;
    age_ = 0;
    return true;
}

}  // namespace leyline::arcanum::front
