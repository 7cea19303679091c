#pragma once

#include <SFML/System/Vector2.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/gfx/detail.hpp"
#include "shared/wire/address.hpp"

namespace leyline::client {

// One match of a tour.
struct TourStop {
    std::string mode;
    std::string map;
    double seconds = 0;  // by the game's clock
    std::string scenario;
};

struct Options {
    std::optional<wire::Address> connect;
    std::string server_name;
    std::string invite;    // as it was given
    std::string language;  // empty for the one in the settings
    sf::Vector2u size{1280, 720};
    bool size_given = false;         // otherwise a player gets the resolution in their settings
    std::filesystem::path data;      // empty for the user's data folder
    std::filesystem::path settings;  // empty for the user's own or, in a scene, for the defaults
    std::filesystem::path replay;
    std::optional<std::filesystem::path> editor;  // empty for the list of drafts
    std::vector<std::filesystem::path> packs;     // for this run, after the installed ones
    bool testing = false;
    std::filesystem::path probe;
    std::optional<gfx::Detail> detail;  // none to follow the frame rate

    bool list_scenes = false;
    bool check_scenes = false;
    std::string scene;
    std::filesystem::path screenshot;
    int frames = 0;
    bool json = false;

    std::vector<TourStop> tour;
    double clock_rate = 1;
    int tour_fps = 60;
};

}  // namespace leyline::client
