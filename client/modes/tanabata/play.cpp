#include "client/modes/tanabata/play.hpp"

#include "shared/modes/tanabata/mode.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"

namespace leyline::tanabata {

int unused_in_phase(const View& view) {
    if (view.standing.phase == pb::PHASE_BUILD)
        return static_cast<int>(view.content().rounds().placements()) - view.standing.placed;
    if (view.standing.phase != pb::PHASE_SELECTION) return 0;
    const auto unmarked = [](const Tower& tower) { return tower.temporary && !tower.marked; };
    return std::min(keeps_left(view), static_cast<int>(std::ranges::count_if(view.towers, unmarked)));
}

Play::Play(client::Context& shell, std::shared_ptr<client::MatchLink> match)
    : context(shell),
      link(std::move(match)),
      say(shell.words),
      looks(shell.assets),
      playback(View{catalog_of(*link->rules())}) {}

std::string Play::player_name(Seat player) const {
    if (const client::Company* company = link->company()) {
        for (const auto& member : company->party().members()) {
            if (member.seat() == player.value) return member.name();
        }
    }
    return say("hud.player", {{"number", player.value + 1}});
}

void Play::send(const pb::Command& command) {
    link->send(command.SerializeAsString(), [&shell = context](const v1::CommandResult& result) {
        if (result.has_rejection()) shell.toasts.warn(shell.words(result.rejection()));
    });
}

bool Play::allowed(const pb::Command& command) {
    const pb::Refusal refusal = judge(view(), seat(), command);
    if (refusal != pb::REFUSAL_NONE) context.toasts.warn(say.refusal(refusal));
    return refusal == pb::REFUSAL_NONE;
}

void Play::advance() {
    const bool withdraws = view().players[seat().value].votes;
    const pb::Command command = advance_command(view(), withdraws);
    const bool skips = in(pb::PHASE_WAVE);
    if (withdraws || (!skips && unused_in_phase(view()) <= 0)) {
        send(command);
    } else if (allowed(command)) {
        in_question = command;
        open(skips ? Popup::AskSkip : Popup::AskEndPhase);
    }
}

void Play::remove(Hex hex) {
    const pb::Command command = remove_command(hex);
    if (!allowed(command)) return;
    if (view().tower_at(hex)->temporary) {
        send(command);
    } else {
        in_question = command;
        open(Popup::AskRemove);
    }
}

void Play::choose_recipe(const Recipe& chosen) {
    tool = Tool::Craft;
    recipe = &chosen;
    group = complete_group(view(), chosen);
}

bool Play::disarm() {
    const bool armed = tool != Tool::None || debug.placing;
    tool = Tool::None;
    debug.placing.reset();
    return armed;
}

void Play::open(Popup which) {
    popup = which;
    if (which == Popup::Reference) reference.emplace(view().catalog, view().setting.difficulty->id());
    if (which == Popup::Book || !solo() || !in(pb::PHASE_WAVE) || view().standing.paused || paused_for_popup) return;
    paused_for_popup = true;
    send(pause_command(true));
}

void Play::close_popup() {
    popup = Popup::None;
    if (std::exchange(paused_for_popup, false)) send(pause_command(false));
}

}  // namespace leyline::tanabata
