#include <fmt/format.h>

#include "client/modes/arcanum/hud/hud.hpp"

namespace leyline::arcanum::front {
namespace {

constexpr std::size_t kSendsInARow = 4;
constexpr std::size_t kSendsOnAPage = 2 * kSendsInARow;

const pb::EnemyKind& kind_in(const Hud& hud, const pb::Send& send) {
    return *find_id(hud.battle.view().content().enemies(), send.group().enemy());
}

std::string name_group(const Hud& hud, const pb::Send& send, std::uint32_t count) {
    return hud.words(send.group().elite() ? "send.elite_group" : "send.group",
                     {{"count", count}, {"enemy", hud.words.name("enemy", send.group().enemy())}});
}

ui::Tooltip send_tip(const Hud& hud, const pb::Send& send) {
    ui::Tooltip tip{
        .title = name_group(hud, send, send.group().count()),
        .text = hud.words.about("enemy", send.group().enemy()),
        .rows = {{hud.words("figure.price"), hud.words.number(send.gold())},
                 {hud.words("send.income"), hud.words.added(send.income()), ui::kGood}},
        .note = hud.words("send.help", {{"seconds", hud.battle.view().content().versus().warning_seconds()}})};
    if (send.from_wave() > 1) tip.rows.push_back({hud.words("send.from_wave"), hud.words.number(send.from_wave())});
    return tip;
}

void draw_send(Hud& hud, const pb::Send& send, gfx::Rect cell) {
    ui::Ui& ui = hud.ui;
    const pb::Command command = send_command(send.id());
    const pb::Refusal refusal = hud.battle.refusal(command);
    const gfx::Rect price = gfx::cut_bottom(cell, hud.layout.between(12, 16));
    const double wait = hud.battle.seconds_until(hud.battle.me().purse.send_ready_at);
    const double whole = std::max(wait, hud.battle.view().content().versus().send_seconds());
    const bool in_reach = refusal == pb::REFUSAL_NONE || refusal == pb::REFUSAL_SEND_NOT_READY;
    const ui::RoundButton look{.portrait = &hud.pictures.icon(kind_in(hud, send)),
                               .color = in_reach ? ui::kRed : ui::kGrey,
                               .cooldown = in_reach ? static_cast<float>(wait > 0 ? wait / whole : 0) : 1,
                               .second_press = ui::SecondPress::Never};
    if (ui::round_button(ui, "send." + send.id(), gfx::centre(cell), cell.height / 2 - 1, look))
        hud.battle.order(command);
    if (ui.wants_tooltip()) hud.explain(send_tip(hud, send), command, hud.layout.sends);
    if (refusal == pb::REFUSAL_SEND_LOCKED)
        ui.batch().fit(ui.sprite("lock"), gfx::around(gfx::centre(cell), gfx::both(cell.height / 2)));
    ui::icon_label(
        ui, price, &hud.pictures.icon("gold"), hud.words.number(send.gold()),
        {gfx::Font::Number, hud.layout.between(12, 15), in_reach ? ui::kPaleGold : ui::kMuted, gfx::Align::Centre});
}

}  // namespace

void draw_sends(Hud& hud) {
    if (hud.battle.spectating()) return;
    ui::Ui& ui = hud.ui;
    gfx::Rect rest = ui::panel(ui, hud.layout.sends, ui::Skin::Navy, 0);
    gfx::Rect head = gfx::cut_top(rest, hud.layout.between(16, 22), 2);
    const auto small_button = [&](const char* id, const char* icon, const char* tip, bool selected = false) {
        const bool clicked = ui::round_button(ui, id, gfx::centre(gfx::cut_right(head, head.height, 4)),
                                              head.height / 2 - 1, {.icon = &ui.sprite(icon), .selected = selected});
        ui::tooltip(ui, {.text = hud.words(tip)});
        return clicked;
    };
    if (hud.battle.in_party() && (small_button("ping", "alert", "party.ping", hud.hand.tool == Tool{Pinging{}}) ||
                                  ui.hotkey(ui.key(keys::kPing))))
        hud.hand.take(Pinging{});
    const auto& sends = hud.battle.view().content().sends();
    const std::size_t pages = (sends.size() + kSendsOnAPage - 1) / kSendsOnAPage;
    if (pages > 1 && small_button("sends.page", "play", "send.more")) hud.pages.sends = (hud.pages.sends + 1) % pages;
    ui::hover_area(ui, "income", head);
    ui::tooltip(ui, {.text = hud.words("send.income_help")});
    ui::label(ui, head, hud.words("send.title", {{"income", hud.battle.me().purse.income}}),
              ui.heading(hud.layout.between(14, 17)));
    ui.fact("income", hud.battle.me().purse.income);

    const gfx::Vec size{rest.width / kSendsInARow, rest.height / 2};
    for (std::size_t place = 0; place < kSendsOnAPage; ++place) {
        const auto index = static_cast<int>(hud.pages.sends * kSendsOnAPage + place);
        if (index >= sends.size()) break;
        const gfx::Vec offset{size.x * static_cast<float>(place % kSendsInARow), place < kSendsInARow ? 0 : size.y};
        draw_send(hud, sends[index], {gfx::corner(rest) + offset, size});
    }
}

void draw_incoming(Hud& hud, gfx::Rect& column) {
    constexpr std::size_t kMostShown = 3;
    ui::Ui& ui = hud.ui;
    const std::vector<Incoming>& all = hud.battle.view().incoming;
    ui.fact("incoming", all.size());
    ui.set_skin(ui::Skin::Navy);
    for (std::size_t index = 0; index < std::min(kMostShown, all.size()); ++index) {
        const Incoming& incoming = all[index];
        const float height = hud.layout.between(22, 28);
        gfx::Rect line =
            gfx::around(gfx::centre(gfx::cut_top(column, height, 4)), {std::min(column.width, 310.F), height});
        ui::draw_plate(ui, line, ui::kRed, incoming.spawned == 0 ? throb(ui) : 0);
        ui::draw_medal(ui, gfx::centre(gfx::cut_left(line, height, 4)), height / 2 + 1, ui::kRed,
                       &hud.pictures.icon(kind_in(hud, *incoming.send)));
        const std::string group = name_group(hud, *incoming.send, incoming.send->group().count());
        const double seconds = std::ceil(hud.battle.seconds_until(incoming.next_at));
        ui::label(ui, gfx::inset(line, 4, 0),
                  hud.words(incoming.spawned == 0 ? "send.due" : "send.here", {{"group", group}, {"seconds", seconds}}),
                  ui.heading(hud.layout.between(13, 16)));
        if (index + 1 == kMostShown && all.size() > kMostShown)
            ui::draw_badge(ui, {gfx::right(line), gfx::bottom(line)}, fmt::format("+{}", all.size() - kMostShown));
    }
}

}  // namespace leyline::arcanum::front
