leyline_library(leyline_store PCH server USES leyline_versus leyline_server_text leyline_tasks SQLiteCpp
                PRIVATE_USES PkgConfig::Sodium)
leyline_embed(leyline_store leyline::server::migrations ${PROJECT_SOURCE_DIR}/migrations/*.sql)
