#include "client/modes/arcanum/hud/news_banner.hpp"

#include <fmt/format.h>

#include "client/modes/arcanum/hud/enemy_tooltips.hpp"
#include "shared/modes/arcanum/model/wave_table.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr float kNewsSeconds = 2.6F;
constexpr float kNewsFade = 0.3F;
constexpr float kChangeSeconds = 1.4F;

void draw_red_edges(ui::Ui& ui, float strength) {
    const gfx::Color edge = gfx::faded(gfx::rgb(0xc81820), strength * 0.4F);
    gfx::Rect rest = ui.canvas();
    const float depth = rest.height * 0.15F;
    ui.batch().gradient(gfx::cut_top(rest, depth), edge, gfx::faded(edge, 0));
    ui.batch().gradient(gfx::cut_bottom(rest, depth), gfx::faded(edge, 0), edge);
}

}  // namespace

void NewsBanner::announce(News news) {
    // At triple speed news comes faster than it can be read, and the newest matters most.
    constexpr std::size_t kLongestQueue = 3;
    if (news_.size() == kLongestQueue) news_.erase(news_.begin() + 1);
    news_.push_back(std::move(news));
}

void NewsBanner::announce_wave(const View& view, const Wording& words, int wave) {
    News news{words(wave == last_wave(view) ? "news.last_wave" : "news.wave", {{"wave", wave}})};
    if (std::ranges::any_of(coming_, &WaveGroup::elite)) news.detail = words("news.elites");
    for (const WaveGroup& group : coming_) {
        if (!group.enemy->boss()) continue;
        news.detail = words("news.boss", {{"boss", words.name("enemy", group.enemy->id())}});
        news.color = ui::kBad;
    }
    announce(std::move(news));
}

void NewsBanner::announce_phase(const View& view, const Wording& words, EntityId id) {
    const EnemySeen* boss = with_id(view.enemies, id);
    if (boss == nullptr) return;
    const pb::EnemyKind& kind = *boss->traits.kind;
    const int phase = boss->traits.phase;
    if (phase < 1 || phase > kind.later_phases_size()) return;
    const std::string key = fmt::format("phase.{}.{}", kind.id(), phase + 1);
    announce({words.has(key) ? words(key) : words.name("enemy", kind.id()),
              ability_text(words, kind.later_phases(phase - 1).ability()), ui::kBad});
}

void NewsBanner::announce_of_hero(const Wording& words, const Event& event) {
    if (event.kind == pb::EVENT_KIND_HERO_SLAIN) {
        announce({words("news.slain"), words("news.slain_detail"), ui::kBad});
    } else if (event.kind == pb::EVENT_KIND_LEVEL_GAINED) {
        announce({words("news.level", {{"level", event.amount}}), words("news.level_detail"), ui::kGood});
    } else if (event.kind == pb::EVENT_KIND_ACHIEVED) {
        announce({words.name("achievement", event.subject), words("news.achievement"), gfx::kFrost});
    }
}

void NewsBanner::show_events(const View& view, const Wording& words, EntityId hero) {
    bool gate_opened = false;
    for (const Event& event : view.events) {
        const auto amount = static_cast<int>(event.amount);
        if (hero != EntityId{} && event.target == hero) announce_of_hero(words, event);
        switch (event.kind) {
            case pb::EVENT_KIND_WAVE_STARTED: announce_wave(view, words, amount); break;
            case pb::EVENT_KIND_GOLD: gold_ = {words.added(amount), 1}; break;
            case pb::EVENT_KIND_LEAK: leak_ = {words.added(-amount), 1}; break;
            case pb::EVENT_KIND_GATE_OPENED: gate_opened = true; break;
            case pb::EVENT_KIND_HAZARD_WARNED:
                if (find_id(view.setting.map->events(), event.subject) == nullptr) break;
                announce({words.name("event", event.subject), words.about("event", event.subject), gfx::kEmber});
                break;
            case pb::EVENT_KIND_VICTORY: news_ = {News{words("result.victory")}}; break;
            case pb::EVENT_KIND_DEFEAT: news_ = {News{words("result.defeat"), "", ui::kBad}}; break;
            case pb::EVENT_KIND_ESSENCE:
                if (hero == EntityId{}) break;  // a spectator earns none
                announce({words("news.essence", {{"amount", amount}}), words("news.essence_detail"), gfx::kFrost});
                break;
            case pb::EVENT_KIND_BOSS_PHASE: announce_phase(view, words, event.target); break;
            default: break;
        }
    }
    if (gate_opened) announce({words("news.gates"), words("news.gates_detail"), ui::kBad});
    coming_ = view.standing.next_wave;
}

void NewsBanner::update(float seconds) {
    for (Change* change : {&gold_, &leak_}) change->fade = std::max(0.F, change->fade - seconds / kChangeSeconds);
    if (news_.empty()) return;
    news_.front().age += seconds;
    if (news_.front().age > kNewsSeconds) news_.pop_front();
}

void NewsBanner::draw(const Hud& hud, bool flashes) const {
    ui::Ui& ui = hud.ui;
    const HudLayout& layout = hud.layout;
    gfx::Batch& batch = ui.batch();
    if (flashes && leak_.fade > 0) draw_red_edges(ui, leak_.fade * leak_.fade);
    const auto draw_change = [&](const Change& change, float along, gfx::Color color) {
        if (change.fade <= 0) return;
        batch.set_opacity(gfx::ease(change.fade * 3));
        const gfx::Rect& bar = layout.resources;
        const gfx::Vec at{bar.left + bar.width * along, gfx::bottom(bar) + 8 - 10 * change.fade};
        ui::label(ui, gfx::around(at, {90, 24}), change.text, {gfx::Font::Number, 22, color, gfx::Align::Centre, 2.2F});
    };
    draw_change(leak_, 0.2F, ui::kBad);
    draw_change(gold_, 0.5F, ui::kPaleGold);
    if (!news_.empty()) {
        const News& news = news_.front();
        const float shown = gfx::ease(std::min(news.age, kNewsSeconds - news.age) / kNewsFade);
        const gfx::Vec at{gfx::centre(ui.canvas()).x, layout.between(118, 196) - 10 * shown};
        batch.set_opacity(shown);
        batch.glow(at + gfx::Vec{0, 12}, {330, 70}, gfx::faded(gfx::kInk, 0.8F), gfx::Blend::Normal);
        ui::label(ui, gfx::around(at, ui::fitted(ui, {520, 44})), news.title,
                  {gfx::Font::Heading, layout.between(26, 34), news.color, gfx::Align::Centre, 2});
        ui::paragraph(ui, {at.x - 230, at.y + 22, 460, 48}, news.detail,
                      {gfx::Font::Body, 18, gfx::kParchment, gfx::Align::Centre, 1.6F});
    }
    batch.set_opacity(1);
}

}  // namespace leyline::arcanum::front
