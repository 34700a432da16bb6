tickarc_debug_without_optimising()

# Each file has a policy of a user's own. With its member misnamed, the compiler must say which
# member is missing, in under 15 lines.
tickarc_add_compile_failure(estimator estimator.cpp "an estimator needs estimate probability\\(")
tickarc_add_compile_failure(fitter fitter.cpp "a fitter needs fit\\(aim_table\\)")
tickarc_add_compile_failure(integrator integrator.cpp "needs step\\(flight_state&\\)")
tickarc_add_compile_failure(intersector intersector.cpp "the rule needs first_contact\\(")
tickarc_add_compile_failure(path path.cpp "a path needs operator\\(\\)")
tickarc_add_compile_failure(promise promise.cpp "needs a static constexpr guarantee promise")
tickarc_add_compile_failure(solver solver.cpp "a solver needs motion operator\\(\\)")
tickarc_add_compile_failure(spread spread.cpp "need quantile\\(double\\)")

# tickarc_add_missing_member(MEMBER source) misnames that one of the source's members.
function(tickarc_add_missing_member member source)
  tickarc_add_compile_failure(${member} ${source} "needs [a-z<> ]*${member}\\(")
  target_compile_definitions(fails_${member} PRIVATE WITHOUT_${member})
endfunction()

tickarc_add_missing_member(first_contact shape.cpp)
tickarc_add_missing_member(distance shape.cpp)
tickarc_add_missing_member(bounds shape.cpp)
tickarc_add_missing_member(deflect cone_and_growth.cpp)
tickarc_add_missing_member(radius_in cone_and_growth.cpp)
