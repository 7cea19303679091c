leyline_program(describe_content PCH tests USES leyline_content)
add_test(NAME docs.TheContentReferenceFollowsTheProtoFiles COMMAND describe_content ${PROJECT_SOURCE_DIR} --check)
add_test(NAME docs.EveryLinkLeadsSomewhere COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/links.py)
