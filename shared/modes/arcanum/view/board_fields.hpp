#pragma once

#include "shared/modes/arcanum/view/transcribe.hpp"

// The names, in snapshot.proto, of the fields of board.hpp and view.hpp.
namespace leyline::arcanum {

void fields(Is<Setting> auto& it, auto&& each) {
    each("map", it.map);
    each("difficulty", it.difficulty);
    each("ground", it.field);
    each("testing", it.testing);
    each("players", it.players);
    each("daily", it.daily);
}

void fields(Is<WaveGroup> auto& it, auto&& each) {
    each("enemy", it.enemy);
    each("count", it.count);
    each("elite", it.elite);
    each("affixes", it.affixes);
    each("pattern", it.pattern);
}

void fields(Is<Standing> auto& it, auto&& each) {
    each("stage", it.stage);
    each("citadel", it.citadel);
    each("wave", it.wave);
    each("waves_cleared", it.waves_cleared);
    each("next_wave_at", it.next_wave_at);
    each("next_wave", it.next_wave);
    each("speed", it.speed);
    each("paused", it.paused);
    each("stars", it.stars);
    each("essence", it.essence);
    each("practice", it.practice);
    each("warp_until", it.warp_until);
    each("party", it.party);
    each("endless", it.endless);
}

void fields(Is<Tower> auto& it, auto&& each) {
    each("id", it.id);
    each("owner", it.owner);
    each("kind", it.kind);
    each("tile", it.tile);
    each("tier", it.tier);
    each("runes", it.runes);
    each("targeting", it.targeting);
    each("invested", it.invested);
    each("kill_power", it.kill_power);
    each("spell_power", it.spell_power);
    each("spell_power_until", it.spell_power_until);
    each("sealed_until", it.sealed_until);
}

void fields(Is<Wall> auto& it, auto&& each) {
    each("id", it.id);
    each("owner", it.owner);
    each("tile", it.tile);
    each("health", it.health);
}

void fields(Is<Rubble> auto& it, auto&& each) {
    each("id", it.id);
    each("tile", it.tile);
    each("until", it.until);
}

void fields(Is<Corpse> auto& it, auto&& each) {
    each("id", it.id);
    each("kind", it.kind);
    each("route", it.route);
    each("progress", it.progress);
    each("until", it.until);
    each("cursed", it.cursed);
}

void fields(Is<Zone> auto& it, auto&& each) {
    each("id", it.id);
    each("kind", it.kind);
    each("source", it.source);
    each("at", it.at);
    each("radius", it.radius);
    each("begins", it.begins);
    each("ends", it.ends);
}

void fields(Is<EnemyTraits> auto& it, auto&& each) {
    each("kind", it.kind);
    each("wave", it.wave);
    each("max_health", it.max_health);
    each("elite", it.elite);
    each("risen", it.risen);
    each("affixes", it.affixes);
    each("phase", it.phase);
}

void fields(Is<KnownSpell> auto& it, auto&& each) {
    each("spell", it.spell);
    each("rank", it.rank);
    each("ready_at", it.ready_at);
}

void fields(Is<Mastery> auto& it, auto&& each) {
    each("runes", it.runes);
    each("spells", it.spells);
    each("warden_rank", it.warden_rank);
    each("xp", it.xp);
}

void fields(Is<SkeletonSeen> auto& it, auto&& each) {
    each("id", it.id);
    each("totem", it.totem);
    each("at", it.at);
    each("health", it.health);
    each("max_health", it.max_health);
    each("target", it.target);
}

void fields(Is<HeroSeen> auto& it, auto&& each) {
    each("id", it.id);
    each("at", it.at);
    each("destination", it.destination);
    each("health", it.health);
    each("returns_at", it.returns_at);
    each("away", it.away);
}

void fields(Is<Presence> auto& it, auto&& each) {
    each("attendance", it.attendance);
    each("expires_at", it.expires_at);
    each("speed", it.speed);
    each("pauses_used", it.pauses_used);
    each("holds_pause", it.holds_pause);
    each("vote", it.vote);
}

void fields(Is<Purse> auto& it, auto&& each) {
    each("gold", it.gold);
    each("mana", it.mana);
}

}  // namespace leyline::arcanum
